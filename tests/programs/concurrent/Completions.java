import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

// test: skip stress
/** Each kind of CompletableFuture step, after success, failure and cancellation, early and late. */
public class Completions extends NumberedChecks {
    static <T> T fail(Object value) {
        throw new IllegalStateException("from " + value);
    }

    static List<CompletableFuture<?>> steps(
            CompletableFuture<Integer> source, CompletableFuture<Integer> other, List<Object> log) {
        Executor direct = Runnable::run;
        return List.of(source, source.thenApply(x -> x + 1), source.thenApply(Completions::fail),
                source.thenAcceptAsync(log::add, direct), source.thenRun(() -> log.add("run")),
                source.thenCombine(other, Integer::sum),
                other.thenAcceptBoth(source, (a, b) -> log.add(a - b)), source.runAfterBoth(other, () -> {}),
                source.applyToEither(new CompletableFuture<>(), x -> - x),
                new CompletableFuture<Integer>().acceptEither(source, x -> {}),
                source.thenCompose(x -> other), other.thenCompose(x -> source),
                source.handle((x, e) -> x + "/" + e), source.copy().handle((x, e) -> x + "/" + e),
                source.whenComplete((x, e) -> fail(x)), source.whenComplete((x, e) -> {}),
                source.exceptionally(e -> - 1), source.exceptionallyCompose(e -> other),
                CompletableFuture.allOf(other, source),
                CompletableFuture.anyOf(new CompletableFuture<>(), source));
    }

    public static void main(String[] args) throws Exception {
        for (Consumer<CompletableFuture<Integer>> ending : List.<Consumer<CompletableFuture<Integer>>>of(f
                     -> f.complete(1),
                     f -> f.completeExceptionally(new ArithmeticException("bad")), f -> f.cancel(true))) {
            for (boolean early : new boolean[] {true, false}) {
                CompletableFuture<Integer> source = new CompletableFuture<>();
                CompletableFuture<Integer> other = new CompletableFuture<>();
                List<Object> log = new ArrayList<>();
                if (early) {
                    ending.accept(source);
                }
                List<CompletableFuture<?>> steps = steps(source, other, log);
                ending.accept(source);
                other.complete(10);
                for (CompletableFuture<?> step : steps) {
                    show(() -> step.getNow(null));
                }
                show(source::get);
                show(steps.get(1)::get);
                show(()
                                -> log + " " + source.isCancelled() + steps.get(1).isCancelled()
                                + source.isCompletedExceptionally());
            }
        }
        show(()
                        -> CompletableFuture.supplyAsync(() -> 2)
                                   .thenApplyAsync(x -> x * 3)
                                   .thenCombineAsync(CompletableFuture.supplyAsync(()
                                                                                           -> 4,
                                                             CompletableFuture.delayedExecutor(
                                                                     2, TimeUnit.MILLISECONDS)),
                                           Integer::sum)
                                   .join());
        show(() -> CompletableFuture.runAsync(() -> fail("async")).join());
        show(() -> new CompletableFuture<>().orTimeout(1, TimeUnit.MILLISECONDS).get());
        show(() -> new CompletableFuture<>().completeOnTimeout("late", 1, TimeUnit.MILLISECONDS).get());
        show(() -> new CompletableFuture<>().get(1, TimeUnit.MILLISECONDS));
        show(() -> CompletableFuture.allOf().isDone() + " " + CompletableFuture.anyOf().isDone());
        CompletableFuture<Integer> head = new CompletableFuture<>();
        CompletableFuture<Integer> tail = head;
        for (int i = 0; i < 2000; i++) {
            tail = tail.thenApply(x -> x + 1);
        }
        head.complete(0);
        show(tail::join);
    }
}
