package dev.irefine.kernel.protocol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeromq.ZMQ;

/**
 * A bound socket and the one thread that may touch it.
 *
 * <p>Other threads leave their messages in an outbox and wake a selector. An inproc socket would
 * not do: JeroMQ signals through NIO channels, and cells run on a thread that gets interrupted.
 */
final class SocketThread implements MessageSender {
  private static final Logger LOG = LoggerFactory.getLogger(SocketThread.class);

  private final ZMQ.Socket socket;
  private final Selector selector;
  private final Queue<List<byte[]>> outbox = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private volatile @Nullable Thread owner;
  private volatile boolean closing;

  SocketThread(ZMQ.Socket socket) throws IOException {
    this.socket = socket;
    this.selector = Selector.open();
    socket.getFD().register(selector, SelectionKey.OP_READ);
  }

  /** Starts the thread, which hands each message that arrives to {@code receiver}. */
  void listen(String name, Consumer<List<byte[]>> receiver) {
    Thread thread = new Thread(() -> serve(receiver), "jupyter-" + name);
    thread.setDaemon(true);
    owner = thread;
    thread.start();
  }

  @Override
  public void send(List<byte[]> frames) {
    if (Thread.currentThread().equals(owner)) {
      write(frames);
    } else {
      outbox.add(frames);
      selector.wakeup();
    }
  }

  /** Returns once the thread has sent what is in the outbox and closed the socket. */
  void close() {
    closing = true;
    selector.wakeup();
    closed.join();
  }

  private void serve(Consumer<List<byte[]>> receiver) {
    try (socket;
        selector) {
      while (!closing || !outbox.isEmpty()) {
        // The descriptor is edge-triggered, so ask the socket itself before every wait.
        if ((socket.getEvents() & ZMQ.Poller.POLLIN) != 0) {
          deliver(receiver);
        } else if (!outbox.isEmpty()) {
          write(outbox.remove());
        } else {
          selector.select();
          selector.selectedKeys().clear();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      closed.complete(null);
    }
  }

  private void deliver(Consumer<List<byte[]>> receiver) {
    List<byte[]> frames = new ArrayList<>();
    do {
      frames.add(socket.recv());
    } while (socket.hasReceiveMore());
    try {
      receiver.accept(frames);
    } catch (RuntimeException e) {
      LOG.error("Dropped a message that could not be handled", e);
    }
  }

  private void write(List<byte[]> frames) {
    int last = frames.size() - 1;
    frames.subList(0, last).forEach(socket::sendMore);
    socket.send(frames.get(last));
  }
}
