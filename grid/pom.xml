<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-grid</artifactId>
  <packaging>pom</packaging>
  <description>Everything about one table. Each module depends only on earlier ones.</description>

  <modules>
    <module>model</module>
    <module>engine</module>
    <module>expressions</module>
    <module>analysis</module>
    <module>formats</module>
    <module>connectors</module>
    <module>api</module>
  </modules>
</project>
