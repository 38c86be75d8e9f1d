package rddlab.verify

// Runs inside spark-shell for `rddlab verify`. It reads the script's pieces from the folder that SparkShell.cpp made,
// and writes what happens to that folder's journal, one fact a line. What the script prints goes to standard output,
// between the two marks.

import java.io.{File, FileOutputStream, PrintStream}
import java.lang.reflect.InvocationTargetException
import java.nio.file.Files

import scala.tools.nsc.interpreter.{IMain, Results}
import scala.util.Try

import org.apache.spark.scheduler.{SparkListener, SparkListenerJobStart, SparkListenerTaskEnd}
import org.apache.spark.{SparkContext, Success}

class Journalist extends SparkListener {
  override def onJobStart(job: SparkListenerJobStart): Unit = {
    Harness.write("job")
    for (stage <- job.stageInfos) Harness.write("stage", stage.stageId, stage.rddInfos.map(_.id).mkString(" "))
  }

  override def onTaskEnd(task: SparkListenerTaskEnd): Unit = if (task.reason == Success) {
    val metrics = task.taskMetrics
    Harness.write("task", task.stageId, task.taskInfo.partitionId,
      metrics.shuffleReadMetrics.recordsRead, metrics.shuffleWriteMetrics.recordsWritten)
  }
}

object Harness {
  private lazy val folder = new File(sys.env("RDDLAB_VERIFY_FOLDER"))
  private lazy val journal = new PrintStream(new FileOutputStream(new File(folder, "journal")), true, "UTF-8")

  def write(words: Any*): Unit = journal.println(words.mkString(" "))

  /** Programs sleep for hours to keep Spark's web page open. */
  def sleep(milliseconds: Long): Unit = Thread.sleep(milliseconds min 2000)

  def run(shell: IMain, sc: SparkContext): Unit = {
    write("version", sc.version)
    sc.addSparkListener(new Journalist)
    sys.props("spark.extraListeners") = classOf[Journalist].getName
    for (cores <- read("own-context")) {
      sc.stop()
      if (cores.nonEmpty) sys.props("spark.task.cpus") = cores
    }
    mark("begin")
    shell.beQuietDuring {
      read("objects") match {
        case Some(objects) => if (compiles(0)(shell.compileString)) runMain(shell, objects.split("\n").toList)
        case None => Iterator.from(0).takeWhile(i => read(s"$i.scala").nonEmpty).forall(interprets(shell, _))
      }
    }
    mark("end")
    if (!sc.isStopped) write("parallelism", sc.defaultParallelism)
    // Spark's shutdown hook stops the context, which first delivers every event to the Journalist.
    sys.exit(0)
  }

  private def read(name: String): Option[String] =
    Some(new File(folder, name)).filter(_.exists).map(file => new String(Files.readAllBytes(file.toPath), "UTF-8"))

  private def mark(name: String): Unit = {
    Console.flush()
    print(s"\u0001rddlab-$name\u0001")
    Console.flush()
  }

  /** Tries a piece as it was written, and then in its modern spelling. */
  private def compiles(piece: Int)(attempt: String => Boolean): Boolean = {
    def isAccepted(suffix: String) = read(s"$piece.$suffix").exists { code =>
      mark("attempt")
      val hasCompiled = attempt(code)
      if (!hasCompiled) mark("rejected")
      hasCompiled
    }
    val hasCompiled = isAccepted("scala") || (isAccepted("modern") && { write("modernised", piece); true })
    if (!hasCompiled) write("rejected", piece)
    hasCompiled
  }

  private def interprets(shell: IMain, piece: Int): Boolean = {
    var thrown = Option.empty[Throwable]
    val hasCompiled = compiles(piece) { code =>
      shell.interpret(code) == Results.Success || {
        thrown = shell.valueOfTerm("lastException").collect { case exception: Throwable => exception }
        thrown.nonEmpty
      }
    }
    thrown.foreach(report(piece, _))
    hasCompiled && thrown.isEmpty
  }

  private def runMain(shell: IMain, objects: List[String]): Unit = {
    val mains = objects.flatMap(name => Try(shell.classLoader.loadClass(name).getMethod("main", classOf[Array[String]])).toOption)
    try mains.headOption.foreach(_.invoke(null, Array[String]()))
    catch {
      case failure: InvocationTargetException => report(0, failure.getCause)
      case failure: ExceptionInInitializerError => report(0, failure)
    }
  }

  private def report(piece: Int, thrown: Throwable): Unit = {
    def root(exception: Throwable): Throwable = Option(exception.getCause).fold(exception)(root)
    write("thrown", piece, root(thrown).getClass.getName, thrown.toString.takeWhile(_ != '\n'))
  }
}
