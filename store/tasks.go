package store

import "mancala/game/match"

// Task is a request that was confirmed to its platform but is not finished.
type Task struct {
	ID     uint64         `cbor:"1,keyasint"`
	Player match.PlayerID `cbor:"2,keyasint,omitempty"`
	// Event is opaque to the store.
	Event []byte `cbor:"3,keyasint,omitempty"`
}

// PutTask writes a task, in place of any with its ID.
func (t *Tx) PutTask(task Task) error { return save(t, taskBucket, number(task.ID), &task) }

// DeleteTask deletes a task, if there is one.
func (t *Tx) DeleteTask(id uint64) error { return t.deleteIfPresent(taskBucket, number(id)) }

// Tasks lists the readable tasks in order of ID.
func (t *Tx) Tasks() []Task {
	var tasks []Task
	for key := range t.keys(taskBucket, "") {
		if task := load[*Task](t, taskBucket, key); task != nil {
			tasks = append(tasks, *task)
		}
	}
	return tasks
}
