package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.irefine.model.error.Interruption;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;

/**
 * One HTTP request in progress, and the stream of its response body. A blocked socket ignores
 * interrupts and deadlines, so another thread does the blocking calls, and the caller closes the
 * connection when it stops waiting.
 */
final class HttpTransfer extends InputStream {
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("http-%d").build());

  private final HttpUriRequestBase message;
  private final Deadline deadline;
  private InputStream content = InputStream.nullInputStream();
  private boolean broken;

  HttpTransfer(WebRequest request, Deadline deadline) {
    this.message = new HttpUriRequestBase(request.method(), request.address());
    this.deadline = deadline;
    request.headers().forEach(message::setHeader);
    if (request.body() != null) {
      message.setEntity(new ByteArrayEntity(request.body().getBytes(UTF_8), null));
    }
  }

  /** Sends the request, and returns once the headers have come. */
  HttpResponse start() throws IOException {
    ClassicHttpResponse response =
        await(
            () -> SharedHttpClient.INSTANCE.executeOpen(null, message, null),
            deadline.span().toMillis());
    if (response.getEntity() != null) {
      content = response.getEntity().getContent();
    }
    return response;
  }

  /** Whether the connection itself failed, rather than a decoder that reads from it. */
  boolean isBroken() {
    return broken;
  }

  @Override
  public int read() throws IOException {
    return await(content::read, deadline.millisLeft());
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return await(() -> content.read(into, offset, length), deadline.millisLeft());
  }

  /** Closes the connection, unless the whole body has arrived and the connection can be reused. */
  @Override
  public void close() {
    message.cancel();
  }

  private <T> T await(Callable<T> blocking, long millis) throws IOException {
    try {
      return THREADS.submit(blocking).get(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      close();
      Thread.currentThread().interrupt(); // A parser may wrap the exception.
      throw new Interruption();
    } catch (TimeoutException e) {
      throw broke(new SocketTimeoutException());
    } catch (ExecutionException e) {
      Throwables.throwIfInstanceOf(e.getCause(), Error.class);
      throw broke(new IOException(e.getCause()));
    }
  }

  private IOException broke(IOException cause) {
    broken = true;
    close();
    return cause;
  }
}
