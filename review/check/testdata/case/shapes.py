LIMIT = 3
Point = tuple

def getArea(shape):  # want "try get_area"
    return shape.area


bookingresult = None  # want "run-together.*try booking_result"
