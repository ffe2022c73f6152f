package dev.irefine.workflow.web;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Durations;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Counts a step's queries, requests, answers and failures. This class is thread-safe. */
public final class RequestCounts {
  private final Instant start = Instant.now();
  private long total;
  private long reused;
  private long answered;
  private long failed;
  private long requests;
  private Instant oldest = start;

  public synchronized long total() {
    return total;
  }

  public synchronized long done() {
    return reused + answered + failed;
  }

  public synchronized long failed() {
    return failed;
  }

  /**
   * Such as {@code 158 a second, 2 failed, about 11 seconds left}. Reused answers do not count
   * towards the rate.
   */
  public synchronized String rateAndTimeLeft() {
    double seconds = (double) Math.max(1, Duration.between(start, Instant.now()).toMillis()) / 1000;
    double rate = (double) (answered + failed) / seconds;
    if (rate == 0) {
      return "no reply yet";
    }
    return (rate < 10 ? String.format(Locale.ROOT, "%.1f", rate) : Words.number(Math.round(rate)))
        + " a second, "
        + Words.number(failed)
        + " failed, about "
        + Durations.words(Duration.ofSeconds(1 + (long) ((double) (total - done()) / rate)))
        + " left";
  }

  /** Such as {@code sent 3 requests; reused 20 answers, up to 5 days old}. */
  public synchronized String summary() {
    String sent = requests == 0 ? "sent no request" : "sent " + Words.count(requests, "request");
    return reused == 0
        ? sent
        : sent
            + "; reused "
            + Words.count(reused, "answer")
            + ", up to "
            + Durations.words(Duration.between(oldest, start))
            + " old";
  }

  synchronized boolean hasSent() {
    return requests > 0;
  }

  synchronized void expect(long queries) {
    total += queries;
  }

  synchronized void noteReuse(Instant answeredAt) {
    reused++;
    oldest = answeredAt.isBefore(oldest) ? answeredAt : oldest;
  }

  synchronized void noteRequest() {
    requests++;
  }

  synchronized void noteOutcome(Object answer) {
    if (answer instanceof CellError) {
      failed++;
    } else {
      answered++;
    }
  }
}
