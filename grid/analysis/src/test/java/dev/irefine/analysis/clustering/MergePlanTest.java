package dev.irefine.analysis.clustering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.analysis.clustering.Cluster.Member;
import dev.irefine.analysis.clustering.MergePlan.Left;
import dev.irefine.analysis.clustering.MergePlan.Reason;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergePlanTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "5|-5",
        "5|- 5",
        "5|(5)",
        "5|.5",
        "5|5%",
        "5|< 5",
        "15|1.5",
        "1,000|1.000",
        "$5|€5",
        "1-23|12-3",
        "1 2|2 1",
        "1 1|1",
        "AB-123|AB-124",
        "10 mW|10 MW",
        "5mW|5MW",
        "aB3x|Ab3X",
        "C|C++",
        "C#|C++",
        "A|A-",
        "A+|A-",
        "USD|USN",
        "al|ak",
        "Vitamin C|Vitamin D",
        "AB|BA",
        "Henry VII|Henry VIII",
        "Flat 2 Block 3|Block 2 Flat 3",
        "from A to B|from B to A",
        "5'|5\""
      },
      quoteCharacter = '`')
  void noNumberOrCodeBecomesAnother(String common, String rare) {
    for (boolean approximate : List.of(false, true)) {
      MergePlan plan = plan(approximate, member(common, 100), member(rare, 1));
      assertThat(plan.merges()).isEmpty();
      assertThat(plan.left()).extracting(Left::reason).containsExactly(Reason.OTHER_CODE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12 Main St|12 MAIN ST.", "12 Main St|Main St 12", "SW1A 1AA|sw1a  1aa", "USA|U.S.A.",
        "Flat 2, High St|flat 2 high st", "J Smith|Smith, J.", "NEW YORK|York, New", "Zoë|Zoe",
        "ACME INC|Acme, Inc.", "Route 66|\"Route 66\"", "ANN LEE|LEE, ANN"
      })
  void otherSpellingsOfTheSameThingMerge(String common, String rare) {
    assertThat(plan(false, member(common, 2), member(rare, 1)).merges())
        .isEqualTo(Map.of(common, List.of(rare)));
  }

  @ParameterizedTest
  @CsvSource({"5,1,true", "4,1,false", "10,2,true", "200,20,false", "400,20,true"})
  void aGuessTakesOnlyARareValueIntoAMuchCommonerOne(int common, int rare, boolean merges) {
    MergePlan plan = plan(true, member("Austria", common), member("Austrla", rare));
    assertThat(plan.merges()).hasSize(merges ? 1 : 0);
    assertThat(plan.left()).hasSize(merges ? 0 : 1);
  }

  @Test
  void aRareValueGoesToTheNearestAndStaysBetweenTwo() {
    assertThat(
            plan(true, member("Australia", 10), member("Austria", 10), member("Austrla", 1))
                .merges())
        .isEqualTo(Map.of("Austria", List.of("Austrla")));
    assertThat(plan(true, member("Gambia", 12), member("Zambia", 10), member("Xambia", 1)).left())
        .extracting(Left::reason)
        .containsExactly(Reason.NOT_RARE, Reason.AMBIGUOUS);
    assertThat(
            plan(true, member("Smith Trading Company", 90), member("Snead Trading Company", 1))
                .left())
        .extracting(Left::reason)
        .containsExactly(Reason.TOO_DIFFERENT);
  }

  @Test
  void everyValueButTheLeaderIsMergedOrListedAndKeepsItsDigits() {
    var random = new Random(15);
    for (int round = 0; round < 300; round++) {
      var members = new HashMap<String, Member>();
      for (int i = 0; i < 8; i++) {
        String value =
            List.of("depot", "Depot", "depod").get(random.nextInt(3))
                + List.of("", " 1", " -1", " 1.5", " 15").get(random.nextInt(5));
        members.put(value, member(value, 1 << random.nextInt(6)));
      }
      MergePlan plan = plan(random.nextBoolean(), members.values().toArray(Member[]::new));
      List<String> given = plan.merges().values().stream().flatMap(List::stream).toList();
      assertThat(given.size() + plan.left().size()).isEqualTo(members.size() - 1);
      assertThat(given).doesNotHaveDuplicates().noneMatch(plan.merges()::containsKey);
      plan.merges()
          .forEach(
              (to, from) ->
                  assertThat(from).allMatch(value -> value.substring(5).equals(to.substring(5))));
    }
  }

  private static Member member(String value, long count) {
    return new Member(value, count, true);
  }

  private static MergePlan plan(boolean approximate, Member... members) {
    return MergePlan.of(
        List.of(Cluster.of(Stream.of(members), members.length, false)), approximate);
  }
}
