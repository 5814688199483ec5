package staff

type Staff struct {
	UserID  int
	GroupID int
	CorpId  int // want "initialism.*try CorpID"
}
