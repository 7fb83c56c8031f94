package testkit

import (
	"cmp"
	"errors"
	"io"
	"net"

	"golang.org/x/crypto/ssh"
)

// The size of a terminal, unless a test asks for another.
const defaultWidth, defaultHeight = 80, 24

// Login says how to connect to an SSH server on loopback. The host key is not checked.
type Login struct {
	Address, User string
	// Key is the client's key, or nil to log in without one.
	Key ssh.Signer
	// Term is the terminal type. It defaults to xterm-256color.
	Term string
	// WrapConn, if set, wraps the network connection, for instance to add delay.
	WrapConn func(net.Conn) net.Conn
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
	if l.WrapConn != nil {
		conn = l.WrapConn(conn)
	}
	client, channels, requests, err := ssh.NewClientConn(conn, l.Address, &ssh.ClientConfig{
		User: l.User, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

// Shell is an SSH session with an 80×24 terminal. Read gives the program's output, and Write types.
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
	session, err := client.NewSession()
	if err != nil {
		return nil, errors.Join(err, client.Close())
	}
	// Asking for the pipes fails only once the session has started.
	stdin, _ := session.StdinPipe()
	stdout, _ := session.StdoutPipe()
	ptyErr := session.RequestPty(cmp.Or(l.Term, "xterm-256color"), defaultHeight, defaultWidth, nil)
	shellErr := session.Shell()
	if err := errors.Join(ptyErr, shellErr); err != nil {
		return nil, errors.Join(err, client.Close())
	}
	return &Shell{Reader: stdout, Writer: stdin, Client: client, Session: session}, nil
}
