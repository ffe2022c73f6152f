<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine-grid</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-connectors</artifactId>
  <description>The HTTP client, downloads, Hadoop, HBase and RDF.</description>

  <dependencies>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-formats</artifactId>
    </dependency>
    <dependency>
      <!-- Java's own client refuses a host name with an underscore, and knows no public suffixes. -->
      <groupId>org.apache.httpcomponents.client5</groupId>
      <artifactId>httpclient5</artifactId>
      <version>5.6.4</version>
      <exclusions>
        <!-- Spark brings a newer one. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-api</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-arq</artifactId>
    </dependency>
    <dependency>
      <!-- Installed only on request, by the kernel's profile hbase. -->
      <groupId>org.apache.hbase</groupId>
      <artifactId>hbase-client</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <!-- The version in the User-Agent. -->
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A user's build skips the tests, and so has no jars of them. -->
      <id>fixtures</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.irefine</groupId>
          <artifactId>irefine-engine</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>dev.irefine</groupId>
          <artifactId>irefine-formats</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
