package store

func wrapMutiError(errs []error) error { return join(errs) } // want "unknown-word.*"muti" should be "multi".*try wrapMultiError"

type ConnnectionPool struct{ size int } // want "try ConnectionPool"

func (p *ConnnectionPool) SetLenght(length int) { p.size = length } // want "its own code writes `length`"

func probe(server Server) bool {
	heathStatus := server.checkHealth() // want "real-word.*try healthStatus"
	return heathStatus.Good
}

const MAX_RETRYS_LIMT = 3 // want "LIMIT|RETRY"

func recieveMesage() {} // want "try receiveMessage"

var retrun, interfaze int // want "^[^\n]*retrun has a typo[^\n]*\n$"

func encodeCertificate(certificate []byte) { write(certificate) }

var catchKey = cache.Key() // want "try cacheKey"

var catchBlock string

type SessionManger struct{} // want "real-word.*try SessionManager"
