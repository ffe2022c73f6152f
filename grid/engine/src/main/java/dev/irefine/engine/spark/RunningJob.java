package dev.irefine.engine.spark;

import static java.util.stream.Collectors.toCollection;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.rdd.RDD;
import scala.collection.immutable.Seq;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** A running Spark job, which hands over each task's elements as soon as that task has ended. */
final class RunningJob<T> {
  private final List<CompletableFuture<List<T>>> parts;

  RunningJob(RDD<T> rdd) {
    int tasks = rdd.getNumPartitions();
    parts =
        Stream.generate(CompletableFuture<List<T>>::new)
            .limit(tasks)
            .collect(toCollection(ArrayList::new));
    List<CompletableFuture<List<T>>> all = parts;
    Seq<Object> every =
        CollectionConverters.asScala(
                IntStream.range(0, tasks).<Object>mapToObj(task -> task).toList())
            .toList();
    rdd.context()
        .submitJob(
            rdd,
            new Drain<T>(),
            every,
            (task, elements) -> {
              all.get((Integer) task).complete(elements);
              return BoxedUnit.UNIT;
            },
            () -> BoxedUnit.UNIT)
        .onComplete(
            ending -> {
              if (ending.isFailure()) {
                all.forEach(part -> part.completeExceptionally(ending.failed().get()));
              }
              return BoxedUnit.UNIT;
            },
            ExecutionContext.fromExecutor(Runnable::run));
  }

  int tasks() {
    return parts.size();
  }

  /** Waits for one task's elements. Fails as soon as any task of the job fails. */
  List<T> await(int task) throws InterruptedException, ExecutionException {
    return parts.get(task).get();
  }

  /**
   * Not a lambda, since Spark's closure cleaner takes longer on a lambda than a small job takes to
   * run.
   */
  private static final class Drain<T>
      extends AbstractFunction1<scala.collection.Iterator<T>, List<T>> implements Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public List<T> apply(scala.collection.Iterator<T> elements) {
      var list = new ArrayList<T>();
      CollectionConverters.asJava(elements).forEachRemaining(list::add);
      return list;
    }
  }
}
