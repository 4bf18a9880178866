package match

import "strconv"

// News is the latest public event.
type News struct {
	Key, Text string
	// Urgent marks what another player changed, rather than played.
	Urgent bool
}

// News tells of the latest event. It leaves out the seat's own private moves,
// since it may be spoken aloud.
func (p Perspective) News() News {
	m := p.m
	var latest *item
	count := 0
	for _, it := range m.items {
		if it.told() {
			latest, count = it, count+1
		}
	}
	if latest == nil {
		return News{}
	}
	news := News{Key: strconv.Itoa(count), Urgent: latest.action == nil && !p.mine(latest)}
	switch {
	case latest.private():
		news.Text, news.Urgent = m.notice(latest), latest.owner != p.seat
	case latest.late:
		news.Text, news.Urgent = m.author(latest, "The host")+" put in a forgotten entry: "+m.sentence(latest), !p.mine(latest)
	case m.respun(latest):
		news.Text, news.Urgent = m.setup.Names.Of(latest.line.By)+" spun again after an Undo.", true
	default:
		news.Text = m.sentence(latest)
	}
	return news
}
