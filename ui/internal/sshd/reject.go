package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"
)

// Bounds on the wait for rejected clients to read their reason and hang up.
const (
	maxRejectWaits = 64
	maxRejectTime  = 2 * time.Second
	maxRejectBytes = 16 << 10
)

// reject tells a client why there is no room for it, and returns when the caller should close the
// connection. It sends SSH's disconnect message before any key exchange, which costs no cryptography
// and which ssh prints. waits counts the clients that are being waited for.
func reject(conn net.Conn, reason string, waits *semaphore.Weighted) {
	_ = conn.SetDeadline(time.Now().Add(maxRejectTime))
	versionLine := []byte("SSH-2.0-" + serverVersion + "\r\n")
	if _, err := conn.Write(append(versionLine, disconnectPacket(reason)...)); err != nil {
		return
	}
	// Closing while the client is still sending resets the connection, and the client may then
	// never read the reason. In a flood, that is a better loss than the server's files.
	if waits.TryAcquire(1) {
		defer waits.Release(1)
		_, _ = io.CopyN(io.Discard, conn, maxRejectBytes)
	}
}

// disconnectPacket returns an unencrypted SSH_MSG_DISCONNECT (RFC 4253, sections 6 and 11.1).
func disconnectPacket(reason string) []byte {
	const (
		tooManyConnections = 12
		headerSize         = 5 // The packet's length, and the padding's.
		blockSize          = 8
		minPadding         = 4
	)
	payload := gossh.Marshal(struct {
		Code     uint32 `sshtype:"1"`
		Reason   string
		Language string
	}{Code: tooManyConnections, Reason: reason})
	padding := blockSize - (headerSize+len(payload))%blockSize
	if padding < minPadding {
		padding += blockSize
	}
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(packet, byte(padding))
	packet = append(packet, payload...)
	return append(packet, make([]byte, padding)...)
}
