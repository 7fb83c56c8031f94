//go:build unix

package testkit

import (
	"cmp"
	"errors"
	"io"
	"net"
	"testing"

	"golang.org/x/crypto/ssh"
)

// Login is how to connect to a server on loopback.
type Login struct {
	Address, User string
	// Key may be nil.
	Key ssh.Signer
	// Term defaults to one of 256 colours.
	Term string
	// Through, if set, stands between the client and the network.
	Through func(net.Conn) net.Conn
}

// Dial logs in, with no key if none is given.
func (l Login) Dial() (*ssh.Client, error) {
	auth := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	if l.Key != nil {
		auth = ssh.PublicKeys(l.Key)
	}
	conn, err := net.Dial("tcp", l.Address)
	if err != nil {
		return nil, err
	}
	if l.Through != nil {
		conn = l.Through(conn)
	}
	client, channels, requests, err := ssh.NewClientConn(conn, l.Address, &ssh.ClientConfig{
		User: l.User, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

// Shell is a session with an 80×24 terminal.
type Shell struct {
	io.Reader
	io.Writer
	Client  *ssh.Client
	Session *ssh.Session
}

// Close cuts the connection, as a dropped line would.
func (s *Shell) Close() error { return s.Client.Close() }

// Open logs in and starts the program.
func (l Login) Open() (*Shell, error) {
	client, err := l.Dial()
	if err != nil {
		return nil, err
	}
	s := &Shell{Client: client}
	if s.Session, err = client.NewSession(); err == nil {
		s.Writer, _ = s.Session.StdinPipe() // These fail only once it has started.
		s.Reader, _ = s.Session.StdoutPipe()
		err = errors.Join(s.Session.RequestPty(cmp.Or(l.Term, "xterm-256color"), 24, 80, nil), s.Session.Shell())
	}
	if err != nil {
		return nil, errors.Join(err, client.Close())
	}
	return s, nil
}

// Connect is [Start] for a program on a server. Wait and Signal are not for it.
func Connect(tb testing.TB, login Login) *Terminal {
	tb.Helper()
	shell, err := login.Open()
	if err != nil {
		tb.Fatalf("connecting: %v", err)
	}
	t := newTerminal(tb, 80, 24)
	t.attach(shell, false)
	return t
}

// HangUp cuts a connection.
func (t *Terminal) HangUp() {
	_ = t.conn.Close()
	<-t.ended
}
