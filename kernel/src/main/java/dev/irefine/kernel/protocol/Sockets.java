package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;

/** Binds a kernel's sockets, with the options that front ends rely on. */
final class Sockets implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Sockets.class);

  /** How long closing waits for unsent messages, such as a shutdown reply. */
  private static final int LINGER_MILLIS = 500;

  private final ZMQ.Context context = ZMQ.context(1);
  private final List<SocketThread> endpoints = new ArrayList<>();
  private final Connection connection;

  Sockets(Connection connection) {
    this.connection = connection;
    context.setNotificationExceptionHandler((thread, fault) -> log(fault));
  }

  SocketThread router(int port) throws IOException {
    ZMQ.Socket socket = context.socket(SocketType.ROUTER);
    socket.setRouterHandover(true); // Accepts a client that reconnects under its old identity.
    return bind(socket, port);
  }

  SocketThread publisher(int port) throws IOException {
    ZMQ.Socket socket = context.socket(SocketType.XPUB);
    socket.setXpubVerbose(true); // Reports every subscriber, so that each is welcomed.
    return bind(socket, port);
  }

  private SocketThread bind(ZMQ.Socket socket, int port) throws IOException {
    socket.setSndHWM(0); // No limit, so that a slow reader loses no messages.
    socket.setLinger(LINGER_MILLIS);
    socket.setIPv6(connection.ip().contains(":"));
    String secret = connection.curveSecretkey();
    if (secret != null) {
      socket.setCurveServer(true);
      socket.setCurveSecretKey(secret.getBytes(UTF_8));
    }
    String address = connection.address(port);
    try {
      socket.bind(address);
    } catch (ZMQException e) {
      socket.close();
      String cause = ZMQ.Error.findByCode(e.getErrorCode()).getMessage();
      throw new IOException(
          "%s is not available (%s). Start the kernel again.".formatted(address, cause), e);
    }
    SocketThread endpoint = new SocketThread(socket);
    endpoints.add(endpoint);
    return endpoint;
  }

  /** Terminates the context last, because that fails any send still in progress. */
  @Override
  public void close() {
    endpoints.forEach(SocketThread::close);
    context.term();
  }

  /**
   * Logs a fault, which JeroMQ would otherwise print in the user's terminal. A closed channel is
   * ignored: while a socket closes, its threads may harmlessly signal a mailbox that is gone.
   */
  private static void log(Throwable fault) {
    if (!(fault.getCause() instanceof ClosedChannelException)) {
      LOG.warn("JeroMQ went on after a fault", fault);
    }
  }
}
