package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
)

// position is a longitude and a latitude.
type position [2]float64

// topology is the part of TopoJSON that world-atlas uses for its land.
type topology struct {
	Transform struct{ Scale, Translate position }
	Arcs      [][]position
	Objects   struct {
		Land struct {
			Geometries []struct{ Arcs [][][]int }
		}
	}
}

// readOutlines returns the outer edge of each piece of land. Lakes are left out.
func readOutlines(name string) ([][]position, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var world topology
	if err := json.Unmarshal(data, &world); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var outlines [][]position
	for _, geometry := range world.Objects.Land.Geometries {
		for _, polygon := range geometry.Arcs {
			var outline []position
			for _, index := range polygon[0] {
				outline = append(outline, world.arc(index)[1:]...)
			}
			outlines = append(outlines, outline)
		}
	}
	if outlines == nil {
		return nil, fmt.Errorf("%s has no land", name)
	}
	return outlines, nil
}

// arc adds up the steps of an arc. A negative index names an arc to be walked backwards.
func (t topology) arc(index int) []position {
	var positions []position
	var x, y float64
	scale, origin := t.Transform.Scale, t.Transform.Translate
	for _, step := range t.Arcs[max(index, ^index)] {
		x, y = x+step[0], y+step[1]
		positions = append(positions, position{origin[0] + x*scale[0], origin[1] + y*scale[1]})
	}
	if index < 0 {
		slices.Reverse(positions)
	}
	return positions
}
