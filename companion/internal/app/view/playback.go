package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/sound"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// playback plays a frame's cues one after another, as scene.Cue describes.
type playback struct {
	start func(*fyne.Animation) // Tests replace it, to stop a cue part-way.
	seen  map[string]bool

	queue     []scene.Cue
	current   scene.Cue // It is zero while nothing plays.
	progress  float32   // of the current cue, from 0 to 1
	animation *fyne.Animation
	staging   *staging // nil until a moment is drawn
	hush      func()   // ends the cue's sound
}

func (p *playback) playing() bool { return p.current.Key != "" }

func (p *playback) spinning() bool { return p.current.Kind == scene.SpinCue }

// unseen returns the cues that have not been met before, and notes them.
func (p *playback) unseen(cues []scene.Cue) []scene.Cue {
	var unseen []scene.Cue
	for _, cue := range cues {
		if !p.seen[cue.Key] {
			p.seen[cue.Key], unseen = true, append(unseen, cue)
		}
	}
	return unseen
}

func (p *playback) stop() {
	if p.animation != nil {
		p.animation.Stop()
	}
	if p.hush != nil {
		p.hush()
	}
	p.current, p.animation, p.staging, p.hush = scene.Cue{}, nil, nil, nil
}

// playCues starts the latest page's new cues, or lets those that are playing go on. If it does either, it returns true
// and draws the page itself.
func (v *Viewport) playCues(last Page) bool {
	p, cues := &v.playback, v.latest.Cues()
	watching := v.latest.Animated().Place == v.shown.Place
	fresh := slices.DeleteFunc(p.unseen(cues), func(cue scene.Cue) bool {
		return last.Title == "" || last.Game != v.latest.Game || !watching && cue.Kind != scene.MomentCue
	})
	switch {
	case len(fresh) > 0 && !animates():
		p.queue = nil
		v.nextCue()
		v.tellMoments(fresh)
		return true
	case len(fresh) > 0:
		p.queue = fresh
		v.nextCue()
		return true
	case p.playing() && last.Place == v.latest.Place && slices.ContainsFunc(cues, func(cue scene.Cue) bool { return cue.Key == p.current.Key }):
		return true
	}
	p.stop()
	p.queue = nil
	return false
}

func animates() bool { return fyne.CurrentApp().Settings().ShowAnimations() }

// nextCue ends the cue that is playing, and starts the next or shows the latest page.
func (v *Viewport) nextCue() {
	p := &v.playback
	afterSpin := p.spinning()
	p.stop()
	if len(p.queue) == 0 {
		v.reveal(v.latest.Frame, afterSpin)
		return
	}
	p.current, p.queue, p.progress = p.queue[0], p.queue[1:], 0
	if p.spinning() {
		v.page, v.notice = Page{Frame: v.latest.Animated().DuringSpin(v.shown.Frame)}, nil
		v.sheet.Refresh()
	} else {
		v.reveal(v.latest.Animated(), afterSpin)
	}
	p.hush = v.soundOf(p.current)
	animation := &fyne.Animation{Duration: p.current.Time, Curve: fyne.AnimationLinear}
	animation.Tick = func(done float32) {
		if p.animation == animation {
			v.advanceCue(done)
		}
	}
	p.animation = animation
	p.start(animation)
}

func (v *Viewport) advanceCue(done float32) {
	v.playback.progress = done
	switch kind := v.playback.current.Kind; {
	case done >= 1:
		v.gate.questionChanged() // A finger may be on its way down to skip the cue.
		v.nextCue()
	case kind == scene.SpinCue:
		v.needle.Refresh()
	case kind == scene.FlightCue:
		v.sheet.Refresh()
	case v.playback.staging != nil:
		v.playback.staging.pose(done)
	}
}

// sound plays a sound if the device has that switched on. It returns a function that cuts it short, or nil.
func (v *Viewport) sound(s sound.Sound) (hush func()) {
	if !v.latest.Sound || v.Speaker == nil || len(s.Tones) == 0 {
		return nil
	}
	return v.Speaker(s)
}

func (v *Viewport) soundOf(cue scene.Cue) (hush func()) {
	if v.latest.Mute {
		return nil
	}
	return v.sound(cue.Sound())
}

// skipTarget covers the screen while a cue plays, so that a tap anywhere only skips it.
func (v *Viewport) skipTarget() flow.Box {
	return flow.If(v.playback.playing(), flow.Tappable{
		Label: v.page.Printer.Sprintf("Tap to skip"), Unlit: true, OnTap: v.nextCue,
	})
}

// tellMoments says in a notice what the moments would have shown, for a player who wants no animation.
func (v *Viewport) tellMoments(cues []scene.Cue) {
	moments := slices.DeleteFunc(cues, func(cue scene.Cue) bool { return cue.Kind != scene.MomentCue })
	var words []string
	for _, cue := range moments {
		words = append(words, cue.Notice)
	}
	if notice := text.Join(" · ", words...); notice != "" {
		v.Tell(notice, screen.Accent)
	}
	if len(moments) > 0 {
		v.soundOf(moments[len(moments)-1])
	}
}
