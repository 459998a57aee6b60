<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.podium</groupId>
    <artifactId>podium-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>podium-hadoop</artifactId>
  <description>Runs Podium's plans as chains of MapReduce jobs, and reads and writes Hadoop's file systems.</description>

  <dependencies>
    <dependency>
      <groupId>dev.podium</groupId>
      <artifactId>podium-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.podium</groupId>
      <artifactId>podium-conformance</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.podium</groupId>
      <artifactId>podium-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
