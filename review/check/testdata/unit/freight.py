def describe(parcel, size_bytes, distance_meters, price_cents):
    size_mb = size_bytes / 1024  # want "says megabytes, but is in kilobytes.*try size_kb"
    size_gb = size_bytes / (1024 * 1024)  # want "try size_mb"
    limit_kb = size_bytes / 1024
    mega_bytes = size_bytes / 1024 / 1024
    distance_km = distance_meters  # want "is in meters"
    route_km = distance_meters / 1000
    price_dollars = price_cents / 100
    weight_grams = parcel.weight_kg  # want "is in kilograms"
    weight_lbs = parcel.weight_kg * 2.2046
    turn_degrees = parcel.heading_radians * 180 / math.pi
    return size_mb, size_gb, limit_kb, mega_bytes, distance_km, route_km, price_dollars, weight_grams, weight_lbs, turn_degrees


def weigh_ms(scale):
    start = time.perf_counter()
    scale.settle()
    elapsed_ms = time.perf_counter() - start  # want "is in seconds"
    return elapsed_ms * 1000
