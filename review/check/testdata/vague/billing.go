package billing

func doStuff(order *Order) error { return charge(order.Card, order.Total) } // want "placeholder"

func send(order *Order) bool {
	flag := post(order) // want "flag says nothing"
	tmp := order.Total
	return flag && tmp > 0
}

func (s *Server) Process(request *Request) { s.queue <- request }
