#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"

#include <initializer_list>

namespace rddlab::scala {

void defineUnsupportedLibraries(Library& library) {
    const auto refuse = [&](const char* feature, std::initializer_list<const char*> names) {
        for (const char* name : names)
            library.unsupported(name, feature);
    };
    refuse("threads and futures",
           {"scala.concurrent", "scala.collection.parallel", "java.lang.Runnable", "java.util.Timer",
            "java.util.concurrent.Executors", "java.util.concurrent.ExecutorService", "java.util.concurrent.Future",
            "java.util.concurrent.CountDownLatch", "akka"});
    refuse("other programs", {"scala.sys.process", "java.lang.ProcessBuilder", "java.lang.Runtime"});
    refuse("reflection", {"scala.reflect.runtime", "scala.reflect.macros", "java.lang.reflect",
                          "java.lang.Class.forName", "java.lang.Class.getResource", "java.lang.Class.getClassLoader",
                          "java.lang.Class.getDeclaredFields", "java.lang.Class.getMethods"});
    refuse("networking",
           {"java.net.Socket", "java.net.ServerSocket", "java.net.InetAddress", "java.net.HttpURLConnection",
            "scala.io.Source.fromURL", "org.apache.http", "org.apache.kafka"});
    refuse("databases", {"java.sql.Connection", "java.sql.DriverManager", "java.sql.PreparedStatement",
                         "java.sql.ResultSet", "java.sql.Statement", "javax.sql", "com.mysql", "redis", "scalikejdbc"});
    refuse("Java's file streams",
           {"java.nio.file", "java.io.PrintWriter", "java.io.FileWriter", "java.io.BufferedWriter",
            "java.io.FileReader", "java.io.BufferedReader", "java.io.InputStreamReader", "java.io.FileInputStream",
            "java.io.FileOutputStream", "java.io.ObjectInputStream", "java.io.ObjectOutputStream",
            "java.io.ByteArrayOutputStream", "java.io.StringReader", "java.io.StringWriter", "java.io.File.delete",
            "java.io.File.listFiles", "java.io.File.mkdirs", "java.util.Scanner", "java.util.zip"});
    refuse("JSON, XML and CSV libraries", {"scala.xml", "scala.util.parsing", "org.json4s", "org.json", "com.alibaba",
                                           "com.fasterxml", "com.google", "play.api", "com.opencsv", "au.com"});
    refuse("Java's streams", {"java.util.stream", "java.util.function"});
    refuse("cryptography", {"java.security.SecureRandom", "javax.crypto"});
    refuse("Java's BigInteger", {"java.math.BigInteger"});
    refuse("third-party libraries",
           {"org.apache.commons", "org.joda", "breeze", "com.typesafe", "org.scalatest", "org.junit"});
}

} // namespace rddlab::scala
