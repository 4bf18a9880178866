package main

import (
	"math"
	"slices"

	"hotline/trackers/draw"
)

// triangle is the fewest points that enclose any land.
const triangle = 3

// project lays an outline on the map. Where it runs south of the map, it follows the rim.
func project(outline []position) []draw.Point {
	const rimStep = 3.0 // degrees of longitude
	inside := slices.DeleteFunc(slices.Clone(outline), func(p position) bool { return p[1] <= draw.RimLatitude })
	var coast []draw.Point
	for i, from := range inside {
		coast = append(coast, draw.Project(from[1], from[0]))
		to := inside[(i+1)%len(inside)]
		if next := outline[(slices.Index(outline, from)+1)%len(outline)]; next[1] > draw.RimLatitude {
			continue
		}
		steps := math.Ceil(math.Abs(to[0]-from[0])/rimStep) + 1
		for step := range int(steps) + 1 {
			coast = append(coast, draw.Project(draw.RimLatitude, from[0]+(to[0]-from[0])*float64(step)/steps))
		}
	}
	return coast
}

// simplify drops the point that makes the smallest triangle with its neighbours, until
// so many are left. This is the method of Visvalingam and Whyatt.
func simplify(coasts [][]draw.Point, kept int) [][]draw.Point {
	for len(slices.Concat(coasts...)) > kept {
		smallest, inCoast, at := math.Inf(1), 0, 0
		for c, coast := range coasts {
			for i, point := range coast {
				before, after := coast[(i+len(coast)-1)%len(coast)], coast[(i+1)%len(coast)]
				if area := math.Abs(
					(before.X-point.X)*(after.Y-point.Y) - (after.X-point.X)*(before.Y-point.Y),
				); area < smallest {
					smallest, inCoast, at = area, c, i
				}
			}
		}
		coasts[inCoast] = slices.Delete(coasts[inCoast], at, at+1)
		coasts = slices.DeleteFunc(coasts, func(coast []draw.Point) bool { return len(coast) < triangle })
	}
	return coasts
}
