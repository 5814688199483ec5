package jobs

func (j *Job) IsReady() string { return j.state } // want "not-boolean.*it returns `string`"

func (j *Job) GetOwner(id int) { j.owner = j.users[id] } // want "result.*returns none"

var tagList = map[string]Tag{} // want "container-word.*try tagMap"

func (j *Job) HasLabel(key string) (bool, error) { return j.labels[key] != "", nil }

var isClosed atomic.Bool
