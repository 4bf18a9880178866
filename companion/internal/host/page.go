package host

import (
	"encoding/json"
	"io"
	"net/http"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/web"
	"hotline/trackers/screen"
)

// maxTap bounds a draft together with its tap.
const maxTap = 32 << 10

func (s *Server) page(w http.ResponseWriter, r *http.Request) error {
	caller := callerOf(r)
	if !caller.bearer {
		if caller.token == "" {
			caller.token = s.table.NewToken()
		}
		setCookie(w, caller.token)
	}
	view, err := s.painter.Draw(scene.For(s.table, caller.device()).Frame(scene.Draft{}))
	if err != nil {
		return err
	}
	return sendHTML(w, r, http.StatusOK, func(w io.Writer) error { return web.WritePage(w, view) })
}

// pageRequest is what the page's script posts.
type pageRequest struct {
	Draft lenientDraft `json:"draft"`
	Tap   screen.Tap   `json:"tap"`
	// Echo promises to answer each heartbeat of the stream.
	Echo bool `json:"echo"`
}

// lenientDraft starts afresh from a draft that it cannot read, such as one that
// another version left in the browser. A refusal would leave that tab stuck.
type lenientDraft struct{ draft scene.Draft }

func (l *lenientDraft) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &l.draft) != nil {
		l.draft = scene.Draft{}
	}
	return nil
}

func readPageRequest(w http.ResponseWriter, r *http.Request) (pageRequest, error) {
	var request pageRequest
	if callerOf(r).token == "" {
		return request, errNoToken
	}
	body, err := readBody(w, r, maxTap)
	if err != nil {
		return request, err
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return request, failure{http.StatusBadRequest, "The request is not the JSON object that this route takes: " + err.Error() + "."}
	}
	return request, nil
}

// tapReply holds either the next view, or a move to send.
type tapReply struct {
	Draft scene.Draft     `json:"draft"`
	View  *web.View       `json:"view,omitempty"`
	Move  json.RawMessage `json:"move,omitempty"`
	After *scene.Draft    `json:"after,omitempty"`
}

// tap changes nothing, so the page can always ask again.
func (s *Server) tap(w http.ResponseWriter, r *http.Request) error {
	request, err := readPageRequest(w, r)
	if err != nil {
		return err
	}
	stage := scene.For(s.table, callerOf(r).device())
	outcome := stage.Tap(request.Draft.draft, request.Tap)
	if outcome.Move != nil {
		return sendJSON(w, r, http.StatusOK, tapReply{Draft: outcome.Draft, Move: outcome.Move, After: &outcome.After})
	}
	view, err := s.painter.Draw(stage.Frame(outcome.Draft))
	if err != nil {
		return err
	}
	return sendJSON(w, r, http.StatusOK, tapReply{Draft: outcome.Draft, View: &view})
}
