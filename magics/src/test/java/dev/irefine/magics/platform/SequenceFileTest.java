package dev.irefine.magics.platform;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.SequenceFileRecordReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class SequenceFileTest {
  private static final Configuration HADOOP = new Configuration();

  static {
    // An HBase in this JVM turns the checksums of the shared local file system off.
    HADOOP.setBoolean("fs.file.impl.disable.cache", true);
  }

  @TempDir Path folder;
  private Notebook notebook;

  @BeforeEach
  void open() {
    notebook = new Notebook(folder, Notebook.settings().withBlockRows(150), Map.of());
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "deflate", "gzip", "bzip2", "snappy", "lz4"})
  void hadoopReadsEveryRecordOnceHoweverTheFileIsSplit(String codec) throws IOException {
    String text = "é".repeat(400);
    notebook.load(
        IntStream.range(0, 400).mapToObj(i -> i + ",x\n").collect(joining("", "id,text\n", "")));
    notebook.run("%transform text = '" + text + "'");
    List<String> lines = notebook.lines();
    notebook.run("%export out.seq --key id --value text --codec " + codec);

    List<String> expected = IntStream.range(0, 400).mapToObj(i -> i + "=" + text).toList();
    assertThat(readWithHadoop(1)).isEqualTo(expected);
    assertThat(readWithHadoop(7)).isEqualTo(expected);
    notebook.run("%load out.seq");
    assertThat(notebook.lines()).isEqualTo(lines);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "bytes", "map"})
  void aWholeRowKeepsItsColumnsAndTypes(String type) {
    notebook.load("n,id,ok,empty,note\n7,a,x,,\"two\nlines\"\n2.5,b,,,007\n");
    notebook.run("%transform n = value.toNumber()\n%transform ok = value == 'x'");
    JsonNode table = notebook.table();
    notebook.run("%export out.seq --key id --value-type " + type + "\n%load out.seq");
    assertThat(notebook.table()).isEqualTo(table);
  }

  @Test
  void aKeyThatTheFileHasNamedTakesNoOtherName() {
    notebook.load("id,city\n1,Lyon\n").run("%export out.seq\n%load out.seq --key id");
    assertThat(notebook.refusal("%load out.seq --key code")).contains("names its key \"id\"");
  }

  @Test
  void valuesAreJsonOrBytes() throws IOException {
    notebook.load("id,blob\n258,/wA=\n");
    notebook.run("%export out.seq");
    assertThat(readWithHadoop(1)).containsExactly("258={\"blob\":\"/wA=\"}");

    notebook.run("%export out.seq --value blob --binary id=int blob=base64\n%load out.seq");
    assertThat(readWithHadoop(1)).containsExactly("00 00 01 02=ff 00");
    assertThat(notebook.table().get("rows")).hasToString("[[258,\"/wA=\"]]");
    assertThat(notebook.refusal("%export other.seq --binary id=boolean"))
        .contains("id holds \"258\"");
    assertThat(folder.resolve("other.seq")).doesNotExist();
  }

  @Test
  void aTableWithNoRowsIsAHeader() throws IOException {
    notebook.load("id,text\n").run("%export out.seq\n%load out.seq");
    assertThat(readWithHadoop(1)).isEmpty();
    assertThat(notebook.lines()).containsExactly("id,text");
  }

  @ParameterizedTest
  @EnumSource(CompressionType.class)
  void hadoopsOwnFilesLoadWholeOrAreRefused(CompressionType compression) throws IOException {
    try (Writer writer = writer(compression, LongWritable.class, FloatWritable.class)) {
      for (int i = 0; i < 6000; i++) {
        writer.append(new LongWritable(i), new FloatWritable(0.1f));
        if (i % 500 == 499) {
          writer.sync();
        }
      }
    }
    notebook.run("%load part-00000 --key n");
    assertThat(notebook.lines().stream().skip(1))
        .containsExactlyElementsOf(IntStream.range(0, 6000).mapToObj(i -> i + ",0.1").toList());

    byte[] bytes = Files.readAllBytes(folder.resolve("part-00000"));
    for (int length : List.of(30, bytes.length / 2 + 1, bytes.length - 23)) {
      Files.write(folder.resolve("cut.seq"), Arrays.copyOf(bytes, length));
      assertThat(notebook.refusal("%load cut.seq")).contains("it is damaged");
    }
  }

  @Test
  void mapsBecomeColumns() throws IOException {
    try (Writer writer = writer(CompressionType.NONE, NullWritable.class, MapWritable.class)) {
      for (Map<String, Writable> row :
          List.<Map<String, Writable>>of(
              Map.of("b", new IntWritable(1)), Map.of("a", new Text("x")))) {
        var map = new MapWritable();
        row.forEach((name, cell) -> map.put(new Text(name), cell));
        writer.append(NullWritable.get(), map);
      }
    }
    notebook.run("%load part-00000");
    assertThat(notebook.lines()).containsExactly("b,a", "1,", ",x");
  }

  @Test
  void aJobsFolderIsOneTable() throws IOException {
    Path job = Files.createDirectory(folder.resolve("job"));
    Files.createFile(job.resolve("_SUCCESS"));
    for (int part = 0; part < 3; part++) {
      try (Writer writer = writer(CompressionType.BLOCK, Text.class, IntWritable.class)) {
        if (part != 1) {
          writer.append(new Text("word"), new IntWritable(part));
        }
      }
      Files.move(folder.resolve("part-00000"), job.resolve("part-0000" + part));
      Files.move(folder.resolve(".part-00000.crc"), job.resolve(".part-0000" + part + ".crc"));
    }
    notebook.run("%load job");
    assertThat(notebook.lines()).containsExactly("key,value", "word,0", "word,2");
  }

  @Test
  void whatIsNotTextIsNeverReadAsText() throws IOException {
    try (Writer writer = writer(CompressionType.NONE, Text.class, BytesWritable.class)) {
      writer.append(new Text("k"), new BytesWritable(new byte[] {-1, 0}));
    }
    assertThat(notebook.refusal("%load part-00000")).contains("value is not UTF-8", "value=base64");
    notebook.run("%load part-00000 --binary value=base64");
    assertThat(notebook.lines()).containsExactly("key,value", "k,/wA=");

    writer(CompressionType.NONE, Text.class, MD5Hash.class).close();
    assertThat(notebook.refusal("%load part-00000")).contains("needs the class", "MD5Hash");
  }

  private Writer writer(CompressionType compression, Class<?> key, Class<?> value)
      throws IOException {
    return SequenceFile.createWriter(
        HADOOP,
        Writer.file(new org.apache.hadoop.fs.Path(folder.resolve("part-00000").toUri())),
        Writer.keyClass(key),
        Writer.valueClass(value),
        Writer.compression(compression));
  }

  /** Reads as a MapReduce job with this many splits would. */
  private List<String> readWithHadoop(int splits) throws IOException {
    Path file = folder.resolve("out.seq");
    var path = new org.apache.hadoop.fs.Path(file.toUri());
    long length = Files.size(file) / splits + 1;
    var records = new ArrayList<String>();
    for (int i = 0; i < splits; i++) {
      var split = new FileSplit(path, i * length, length, new String[0]);
      try (var reader = new SequenceFileRecordReader<Writable, Writable>(HADOOP, split)) {
        Writable key = reader.createKey();
        Writable value = reader.createValue();
        while (reader.next(key, value)) {
          records.add(key + "=" + value);
        }
      }
    }
    return records;
  }
}
