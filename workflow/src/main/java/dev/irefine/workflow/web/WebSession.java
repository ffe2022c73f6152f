package dev.irefine.workflow.web;

import static java.util.Objects.requireNonNull;

import dev.irefine.connectors.http.UserAgent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** One notebook's way to the web: its secrets, its store of answers, and its running jobs. */
public final class WebSession implements AutoCloseable {
  private final Map<String, String> environment;
  private final AnswerStore store;
  private final InFlightRequests claims = new InFlightRequests();
  private final Map<String, Instant> pauses = new ConcurrentHashMap<>();
  private final Map<List<String>, String> ahead = new ConcurrentHashMap<>();
  private final Set<ServiceResults> running = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool(WebSession::daemon);

  private ProgressListener watcher = ProgressListener.NOBODY;

  public WebSession(Path directory, Map<String, String> environment) {
    this.environment = environment;
    this.store = new AnswerStore(directory);
  }

  /** Sets who is told of the asking that a cell waits for. */
  public void watchedBy(ProgressListener present) {
    watcher = present;
  }

  /** The answer to one question, or a {@code CellError}. */
  public Object ask(Service service, String question, RequestOptions requestOptions) {
    return ask(service, question, requestOptions, new RequestCounts());
  }

  /**
   * As {@link #ask}, for one of a step's own questions. The step then counts its request, and not a
   * reuse.
   */
  public Object askAhead(Service service, String question, RequestOptions requestOptions) {
    var aggregator = new RequestCounts();
    Object answer = ask(service, question, requestOptions, aggregator);
    if (answer instanceof String text && aggregator.hasSent()) {
      ahead.put(List.of(service.scope(), question), text);
    }
    return answer;
  }

  /** Stops the background jobs of all other steps. Their answers so far are kept. */
  public void keepRunning(Set<ServiceResults> wanted) {
    running.stream()
        .filter(serviceResults -> !wanted.contains(serviceResults))
        .forEach(ServiceResults::stop);
    running.retainAll(wanted);
    if (running.isEmpty() && claims.isEmpty()) {
      // Between cells the user may move the store away, to start afresh.
      store.close();
      ahead.clear();
    }
  }

  @Override
  public void close() {
    keepRunning(Set.of());
  }

  <T> Future<T> start(ServiceResults serviceResults, Supplier<T> job) {
    running.add(serviceResults);
    return threads.submit(job::get);
  }

  Optional<String> takeAskedAhead(String scope, String question) {
    return Optional.ofNullable(ahead.remove(List.of(scope, question)));
  }

  ProgressListener watcher() {
    return watcher;
  }

  AnswerStore store() {
    return store;
  }

  InFlightRequests claims() {
    return claims;
  }

  Map<String, Instant> pauses() {
    return pauses;
  }

  Executor threads() {
    return threads;
  }

  RequestSender caller(Service service, RequestOptions requestOptions) {
    return new RequestSender(
        service,
        requestOptions,
        new Credentials(service.access(), environment),
        UserAgent.of(requestOptions.userAgent(), environment));
  }

  private Object ask(
      Service service, String question, RequestOptions requestOptions, RequestCounts aggregator) {
    var answer = new AtomicReference<>();
    new RequestRunner(
            this, service, requestOptions, aggregator, (asked, given) -> answer.set(given))
        .ask(List.of(question).iterator(), () -> {});
    return requireNonNull(answer.get());
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "web");
    thread.setDaemon(true);
    return thread;
  }
}
