// Package friends decides who holds which seat at a table that is played from several keyboards.
// It deals with invitations, keys, names, presence, chat, resigning and rematches. None of these
// is a move, so nobody can undo them, and the table itself knows nothing of them.
//
// A [Registry] knows every shared game, and leads a [Ticket] to its table. While anyone is there,
// a party wraps the table, and each person has a [Conn] to the party, which holds their seat. A
// rematch is a new table, to which the party moves.
//
// Who may do what is the table in permissions.go. A game takes part by implementing [Table]. The
// package draws nothing: see its screens folder for that, and its hosting folder for SSH.
//
// Locks are taken in the order party, table, registry. None is held while the disk is read.
package friends
