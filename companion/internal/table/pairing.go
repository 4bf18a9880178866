package table

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Device is a phone or the host. A phone's is the hash of its token, so the
// disk holds nothing that opens a seat.
type Device string

// Host is the device that the table runs on.
const Host Device = "host"

// DeviceOf is the device that a token stands for.
func DeviceOf(token string) Device {
	sum := sha256.Sum256([]byte(token))
	return Device(hex.EncodeToString(sum[:]))
}

// NewToken makes a phone's token. Nothing is stored until it takes a seat.
func (t *Table) NewToken() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.word(20)
}

// Invitation is how guests reach the table.
type Invitation struct {
	// Code is unguessable, and is in the QR code. Short is for typing.
	Code  string `json:"code"`
	Short string `json:"short"`
	// Open is set while new phones may join.
	Open bool `json:"open"`
	Port int  `json:"port"`
}

const (
	pairingFormat = 1
	maxPaired     = 256
)

// pairing is all that the table saves apart from its games.
type pairing struct {
	Format     int                `json:"format"`
	Invitation Invitation         `json:"invitation"`
	Paired     []Device           `json:"paired"`
	Current    string             `json:"current"`
	Seatings   map[string]seating `json:"seatings"` // by game
}

func (t *Table) loadPairing() error {
	data, err := t.store.Pairing()
	if err != nil {
		return err
	}
	err = json.Unmarshal(data, &t.pairing)
	switch {
	case t.pairing.Format > pairingFormat:
		return fmt.Errorf("the table was saved by a later release, in format %d: update Hotline to open it", t.pairing.Format)
	case err == nil && t.pairing.Invitation.Code != "":
		return nil
	case data != nil:
		aside, err := t.store.SetPairingAside()
		if err != nil {
			return err
		}
		t.troubles = append(t.troubles, fmt.Sprintf("The list of paired phones was damaged, so they need to scan again. It is kept as %s.", aside))
	}
	t.pairing = pairing{Format: pairingFormat}
	return t.repair(t.newCodes)
}

// repair changes the pairing on disk, and then in memory.
func (t *Table) repair(edit func(*pairing)) error {
	next := t.pairing
	next.Paired, next.Seatings = slices.Clone(next.Paired), map[string]seating{}
	maps.Copy(next.Seatings, t.pairing.Seatings)
	edit(&next)
	data, err := json.Marshal(next)
	if err == nil {
		err = t.store.SavePairing(data)
	}
	if err != nil {
		return unsaved(err)
	}
	t.pairing = next
	return nil
}

func (t *Table) newCodes(p *pairing) {
	p.Invitation.Code, p.Invitation.Short = t.word(15), fmt.Sprintf("%06d", t.die(1_000_000))
}

// remember pairs a device, and forgets the one unseen for longest if there are too many.
func (p *pairing) remember(device Device) {
	p.Paired = append(slices.DeleteFunc(p.Paired, func(d Device) bool { return d == device }), device)
	p.Paired = p.Paired[max(0, len(p.Paired)-maxPaired):]
}

// Paired reports whether a device has held a seat here, and so needs no code.
func (t *Table) Paired(device Device) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Contains(t.pairing.Paired, device)
}

// Invitation returns the codes and port, which outlast a restart.
func (t *Table) Invitation() Invitation {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pairing.Invitation
}

// SetInviting opens or closes the table to new phones. Paired ones stay.
func (t *Table) SetInviting(open bool) error {
	return t.invite(func(p *pairing) { p.Invitation.Open = open })
}

// SetPort remembers the port, so that the join address stays the same.
func (t *Table) SetPort(port int) error {
	return t.invite(func(p *pairing) { p.Invitation.Port = port })
}

// ChangeCode replaces both codes. Paired phones stay.
func (t *Table) ChangeCode() error { return t.invite(t.newCodes) }

func (t *Table) invite(edit func(*pairing)) error {
	return t.change(func() error {
		edited := t.pairing
		if edit(&edited); edited.Invitation == t.pairing.Invitation {
			return nil // so that a table on a full disk still resumes
		}
		return t.repair(func(p *pairing) { p.Invitation = edited.Invitation })
	})
}
