package dev.irefine.grid.http;

import dev.irefine.grid.fault.Interruption;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a response as they arrive. The JDK's own stream would wait for ever on a server that
 * stalls, and before Java 20 it would not even heed an interrupt.
 */
final class Body extends InputStream implements HttpResponse.BodySubscriber<InputStream> {
  private final Patience patience;
  private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();

  /** Holds one arrival at a time, and last of all an empty one. */
  private final BlockingQueue<Optional<List<ByteBuffer>>> arrivals = new LinkedBlockingQueue<>();

  private final Queue<ByteBuffer> unread = new ArrayDeque<>();
  private volatile @Nullable Throwable fault;
  private volatile boolean complete;
  private boolean drained;

  Body(Patience patience) {
    this.patience = patience;
  }

  @Override
  public CompletionStage<InputStream> getBody() {
    return CompletableFuture.completedStage(this);
  }

  @Override
  public void onSubscribe(Flow.Subscription given) {
    subscription.complete(given);
    given.request(1);
  }

  @Override
  public void onNext(List<ByteBuffer> buffers) {
    arrivals.add(Optional.of(buffers));
  }

  @Override
  public void onError(Throwable thrown) {
    fault = thrown;
    onComplete();
  }

  @Override
  public void onComplete() {
    complete = true;
    arrivals.add(Optional.empty());
  }

  @Override
  public int read() throws IOException {
    return fill() ? Byte.toUnsignedInt(unread.element().get()) : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    } else if (!fill()) {
      return -1;
    }
    int count = Math.min(length, unread.element().remaining());
    unread.element().get(into, offset, count);
    return count;
  }

  /** Hangs up, unless the whole body has come and the connection can serve another request. */
  @Override
  public void close() {
    if (!complete) {
      var unused = subscription.thenAccept(Flow.Subscription::cancel);
    }
  }

  /** Waits for a byte to read, and returns false if there is no more. */
  private boolean fill() throws IOException {
    while (true) {
      unread.removeIf(buffer -> !buffer.hasRemaining());
      if (!unread.isEmpty()) {
        return true;
      } else if (!drained) {
        take();
      } else if (fault != null) {
        throw new IOException(fault);
      } else {
        return false;
      }
    }
  }

  private void take() throws HttpTimeoutException {
    try {
      var arrival = arrivals.poll(patience.millisLeft(), TimeUnit.MILLISECONDS);
      if (arrival == null) {
        throw new HttpTimeoutException("the body stalled");
      }
      drained = arrival.isEmpty();
      if (!drained) {
        unread.addAll(arrival.get());
        subscription.join().request(1);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt(); // A parser may wrap what is thrown.
      throw new Interruption();
    }
  }
}
