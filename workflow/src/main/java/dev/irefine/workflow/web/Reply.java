package dev.irefine.workflow.web;

import dev.irefine.grid.format.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** One HTTP response, within a limit of time and of size. */
record Reply(int status, HttpHeaders headers, ByteArrayOutputStream body) {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;
  private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*\"?([^\\s;\"]+)");

  /** The client's own timeout ends with the headers, and would let a body trickle for ever. */
  static Reply to(HttpRequest request, HttpClient client, Duration timeout)
      throws Failure, InterruptedException {
    var body = new ByteArrayOutputStream();
    var overflow = new CompletableFuture<Boolean>();
    Consumer<byte[]> append =
        bytes -> {
          if (overflow.isDone() || body.size() + bytes.length > MAX_BYTES) {
            overflow.complete(true);
          } else {
            body.writeBytes(bytes);
          }
        };
    var exchange =
        client.sendAsync(
            request, HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(append)));
    try {
      CompletableFuture.anyOf(exchange, overflow).get(timeout.toMillis(), TimeUnit.MILLISECONDS);
      if (overflow.isDone()) {
        throw tooLarge();
      }
      return new Reply(exchange.get().statusCode(), exchange.get().headers(), body);
    } catch (TimeoutException e) {
      throw Failure.passing("the service gave no reply within " + Durations.words(timeout));
    } catch (ExecutionException e) {
      throw explain(e);
    } finally {
      exchange.cancel(true);
    }
  }

  /** The body of a success. */
  String text() throws Failure {
    if (status / 100 != 2) {
      throw Failure.ofStatus(status, headers);
    }
    byte[] bytes = inflated();
    try {
      String text =
          Charset.forName(encoding(bytes)).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException | IllegalArgumentException e) {
      throw new Failure("the reply is not text, or not in the encoding that it names");
    }
  }

  private String encoding(byte[] bytes) {
    String type = headers.firstValue("Content-Type").orElse("");
    Matcher named = CHARSET.matcher(type);
    return named.find()
        ? named.group(1)
        : type.contains("json") ? "UTF-8" : TextFiles.encodingOf(bytes);
  }

  private byte[] inflated() throws Failure {
    String coding = headers.firstValue("Content-Encoding").orElse("");
    if (!coding.equalsIgnoreCase("gzip") || body.size() == 0) {
      return body.toByteArray();
    }
    try (var text = new GZIPInputStream(new ByteArrayInputStream(body.toByteArray()))) {
      byte[] bytes = text.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw tooLarge();
      }
      return bytes;
    } catch (IOException e) {
      throw new Failure("the reply is not the gzip that it claims to be");
    }
  }

  private static Failure tooLarge() {
    return new Failure("the reply is larger than " + MAX_MEGABYTES + " MB");
  }

  /** In our own words, since the client's may quote the request. */
  private static Failure explain(ExecutionException thrown) {
    if (ExceptionUtils.indexOfType(thrown, UnresolvedAddressException.class) >= 0) {
      return Failure.passing("the host's name is not known");
    } else if (ExceptionUtils.indexOfType(thrown, ConnectException.class) >= 0) {
      return Failure.passing("the service could not be reached");
    } else if (ExceptionUtils.indexOfType(thrown, SSLException.class) >= 0) {
      return new Failure("no secure connection could be made; Java may not trust the certificate");
    }
    return Failure.passing("the reply broke off, or was not HTTP");
  }
}
