package jobs

import "sync/atomic"

func (j *Job) IsReady() string { return j.state } // want "not-boolean.*it returns `string`"

func (j *Job) GetOwner(id int) { j.owner = j.users[id] } // want "result.*returns none"

var tagList = map[string]Tag{} // want "container-word.*try tagMap"

func (j *Job) HasLabel(key string) (bool, error) { return j.labels[key] != "", nil }

var isClosed atomic.Bool

func Notify(userIDs []User, orderIDs []OrderID) {} // want "holder.*try users\n"

func (j *Job) SetLabels(jobs []Job) []string { return titles(jobs) } // want "reads as a setter.*try GetLabels"

func CountFailed(jobs []Job) []Job { return jobs } // want "container-word"
