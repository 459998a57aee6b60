<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.podium</groupId>
    <artifactId>podium-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>podium-cluster</artifactId>
  <description>Tests what is shipped on a real HDFS and YARN cluster, on loopback.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <agent.directory>${project.build.directory}/agent</agent.directory>
  </properties>

  <dependencyManagement>
    <!-- The cluster has Hadoop's own versions of the libraries that Podium uses too, so that a clash would show. -->
    <dependencies>
      <dependency>
        <groupId>com.google.re2j</groupId>
        <artifactId>re2j</artifactId>
        <version>1.1</version>
      </dependency>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.16.1</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-compress</artifactId>
        <version>1.26.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <!-- Only so that it is built first. Podium runs in child processes. -->
      <groupId>dev.podium</groupId>
      <artifactId>podium-cli</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minicluster</artifactId>
      <version>${hadoop.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- -Dquick builds no podium-hadoop.jar. -->
      <id>cluster-tests</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>pack-agent</id>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <skip>${maven.test.skip}</skip>
                  <target>
                    <jar destfile="${agent.directory}/loopback.jar" basedir="${project.build.testOutputDirectory}" includes="dev/podium/cluster/loopback/**">
                      <zipfileset src="${org.ow2.asm:asm:jar}" includes="org/**"/>
                      <manifest>
                        <attribute name="Premain-Class" value="dev.podium.cluster.loopback.LoopbackAgent"/>
                        <attribute name="Boot-Class-Path" value="loopback.jar"/>
                        <attribute name="Can-Retransform-Classes" value="true"/>
                      </manifest>
                    </jar>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>"-javaagent:${agent.directory}/loopback.jar=${agent.directory}" -XX:TieredStopAtLevel=1 -Djava.net.preferIPv4Stack=true --add-opens=java.base/java.lang=ALL-UNNAMED</argLine>
              <useManifestOnlyJar>false</useManifestOnlyJar>
              <classpathDependencyExcludes>dev.podium:podium-cli</classpathDependencyExcludes>
              <redirectTestOutputToFile>true</redirectTestOutputToFile>
              <environmentVariables>
                <JAVA_HOME>${java.home}</JAVA_HOME>
              </environmentVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
