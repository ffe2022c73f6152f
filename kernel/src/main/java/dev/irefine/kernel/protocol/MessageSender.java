package dev.irefine.kernel.protocol;

import java.util.List;

/** The sending side of a socket. Any thread may send, even an interrupted one, and none blocks. */
@FunctionalInterface
interface MessageSender {
  void send(List<byte[]> frames);
}
