package host

import (
	"mime"
	"net/http"

	"hotline/companion/internal/web"
)

const recordType = "application/octet-stream"

// copyFor returns the copy of the record that belongs to the caller's seat.
func (s *Server) copyFor(c caller) (web.File, error) {
	if c.token == "" {
		return web.File{}, errNoToken
	}
	client, err := s.clientOf(c)
	if err != nil {
		return web.File{}, err
	}
	name, content, err := s.table.Copy(client)
	return web.File{Name: name, Type: recordType, Content: content}, err
}

func (s *Server) seatCopy(w http.ResponseWriter, r *http.Request) error {
	file, err := s.copyFor(callerOf(r))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	send(w, r, http.StatusOK, file.Type, file.Content)
	return nil
}

// snapshot gives the page all that it keeps for an outage, in one request.
func (s *Server) snapshot(w http.ResponseWriter, r *http.Request) error {
	file, err := s.copyFor(callerOf(r))
	if err != nil {
		return err
	}
	return sendJSON(w, r, http.StatusOK, s.painter.Snapshot(s.stage(r, callerOf(r)), file))
}
