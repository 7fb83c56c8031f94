package friends

import (
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"arcade/ui/internal/text"
)

// Limits on a seat's password. docs/server.md states them.
const (
	minPasswordLength = 6
	// MaxPasswordLength is in characters. Even at four bytes each, bcrypt takes them all.
	MaxPasswordLength = 18
	// After freeGuesses wrong passwords, a seat takes one try in each guessPause.
	freeGuesses = 5
	guessPause  = 10 * time.Minute
)

// passwordCost is bcrypt's, and is a variable so that tests can be quick.
var passwordCost = bcrypt.DefaultCost

// Reasons for refusing a password, or a seat for want of one.
var (
	ErrNeedsPassword  = errors.New("that seat needs a password")
	ErrShortPassword  = fmt.Errorf("a password needs at least %d characters", minPasswordLength)
	ErrWrongPassword  = errors.New("that is not the password of this seat")
	ErrTooManyGuesses = errors.New("too many wrong passwords have been tried; try again in ten minutes")
)

// needsPassword reports whether a connection has come to a server's seat with nothing but a line, which
// whoever made the table has seen too.
func (c *Conn) needsPassword() bool {
	m := c.party.members[c.member]
	isSecured := c.key != "" || m.OwnCode || m.PasswordHash != "" || c.passwordHash != ""
	return c.party.registry.onServer && c.invited && !isWatchers(m) && !isSecured
}

// SetPassword chooses the password of a seat that needs one. It counts once the seat has been taken.
func (c *Conn) SetPassword(password string) error {
	if utf8.RuneCountInString(password) < minPasswordLength {
		return ErrShortPassword
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), passwordCost)
	if err != nil {
		return err
	}
	return c.do(func(p *party) error {
		if !c.needsPassword() {
			return ErrNotAllowed
		}
		c.passwordHash = string(hash)
		if isTaken(p.members, c.member) {
			p.secureSeat(c)
			p.save()
		}
		return nil
	})
}

// checkPassword returns why a password does not open a member's seat, or nil. A wrong one counts as a
// sign of the member, so that nobody can keep them out with guesses and then claim the game.
func (p *party) checkPassword(i int, password string) error {
	m := &p.members[i]
	switch {
	case m.PasswordHash == "":
		return nil
	case password == "":
		return ErrNeedsPassword
	case m.WrongPasswords >= freeGuesses && time.Since(m.LastSeen) < guessPause:
		return ErrTooManyGuesses
	case bcrypt.CompareHashAndPassword([]byte(m.PasswordHash), []byte(password)) == nil:
		return nil
	}
	m.WrongPasswords++
	m.LastSeen = time.Now()
	p.save()
	return ErrWrongPassword
}

// reportGuesses tells a seat's owner, and nobody else, of the wrong passwords since they last came.
func (c *Conn) reportGuesses() {
	m := &c.party.members[c.member]
	if m.WrongPasswords > 0 {
		words := "Since you last came, " + text.Count(m.WrongPasswords, "wrong password") + " failed to open your seat."
		c.missedChat = append(c.missedChat, ChatLine{Text: words})
		m.WrongPasswords = 0
	}
}
