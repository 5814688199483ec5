package shop

func (s *Store) GetOrder(id int) *Order { return query[Order](s.db, id) }
func (s *Store) GetItem(id int) *Item   { return query[Item](s.db, id) }
func (s *Store) GetCart(id int) *Cart   { return query[Cart](s.db, id) }
func (s *Store) FetchUser(id int) *User { return query[User](s.db, id) } // want "3 of them start with "get".*try GetUser"

func (s *Store) RetrieveBackup(id int) *Backup { return s.archive.Retrieve(id) }
