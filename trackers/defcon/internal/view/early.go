package view

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/screen"
)

func (v view) victory(s []trackers.Seat) string     { return v.namesOf(s)[0] }
func (view) consensus() []screen.Block              { return nil }
func (view) investments() []screen.Block            { return nil }
func (view) wholeBoard() []screen.Block             { return nil }
func (view) markers() []screen.Block                { return nil }
func (view) power(board.Power) []screen.Block       { return nil }
func (view) Ask(trackers.Draft) trackers.Step       { return trackers.Step{} }
func (view) Retrace(trackers.Action) trackers.Draft { return trackers.Draft{} }
func (view) Remark(string) trackers.Remark          { return trackers.Remark{} }
