#include "core/scala/spark/SparkLibrary.h"

#include "core/base/Phrase.h"
#include "core/engine/Failures.h"
#include "core/engine/Handles.h"
#include "core/engine/Scheduler.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/spark/SparkCall.h"
#include "core/scala/types/TypeSystem.h"
#include "core/value/collections/Sequences.h"
#include "core/value/collections/Tables.h"

namespace rddlab::scala {

namespace {

constexpr std::string_view confClassName = "org.apache.spark.SparkConf";

/// A SparkConf, and the builder of a SparkSession, which is no more than one.
class SettingsObject final : public CopiedIntoTasks<SettingsObject> {
public:
    explicit SettingsObject(std::string_view className, engine::Configuration initial = {})
        : entries(std::move(initial)), m_className(className) {}
    std::string_view className() const override { return m_className; }

    engine::Configuration entries;

private:
    std::string_view m_className;
};

Value withSetting(Call& call, std::string_view key, const Value& value) {
    if (value.isNull())
        throwJava("java.lang.NullPointerException", "null value for " + std::string(key));
    call.self().mutate<SettingsObject>().entries[std::string(key)] = toString(value);
    return call.self();
}

Value setMaster(Call& call) {
    return withSetting(call, "spark.master", call[0]);
}

Value setAppName(Call& call) {
    return withSetting(call, "spark.app.name", call[0]);
}

Value setByKey(Call& call) {
    return withSetting(call, call[0].text(), call[1]);
}

Value noteRunsLocally(Call& call) {
    call.environment().note(
        {Severity::Note, operatorRangeOf(call),
         translate("Spark", "This setting is for a cluster. rddlab runs the program locally, with the same results.")});
    return call.self();
}

Value startContext(Call& call, engine::Configuration configuration) {
    engine::Context& context = call.environment().context();
    const engine::OperationScope scope(context, "SparkContext");
    if (context.isRunning())
        throwJava(engine::sparkException, "Only one SparkContext should be running in this JVM (see SPARK-2243).",
                  translate("Spark", "Use the `sc` that exists, or call `sc.stop()` first."));
    if (const auto master = configuration.find("spark.master");
        master != configuration.end() && !master->second.starts_with("local"))
        noteRunsLocally(call);
    context.start(std::move(configuration));
    return context.handle();
}

Value contextOrNew(Call& call, const engine::Configuration& configuration) {
    engine::Context& context = call.environment().context();
    return context.isRunning() ? Value(context.handle()) : startContext(call, configuration);
}

Value settingOfContext(Call& call, std::string_view key) {
    const engine::Configuration& entries = call.self().as<engine::ContextHandle>().context().configuration();
    const auto entry = entries.find(key);
    return entry == entries.end() ? Value("") : Value(entry->second);
}

Value stopContext(Call& call) {
    const auto* const session = call.self().tryAs<engine::SessionHandle>();
    const engine::ContextHandle& handle = session ? *session->context() : call.self().as<engine::ContextHandle>();
    if (!handle.isStopped()) {
        const engine::OperationScope scope(handle.context(), "stop");
        handle.context().stop();
    }
    return {};
}

void noteOldCollection(const Call& call, const SparkCall& spark) {
    const CallSite::Argument& argument = call.site().arguments[0];
    constexpr auto nameLength = static_cast<int>(std::string_view("Array").size());
    const SourceRange name{argument.range.begin, {argument.range.begin.line, argument.range.begin.column + nameLength}};
    if (argument.type->className().starts_with("scala.collection.mutable."))
        call.environment().note({Severity::Note, argument.range,
                                 translate("Spark", "Spark 4 takes only an immutable Seq here."),
                                 translate("Spark", "Add `.toSeq`."),
                                 "(" + spark.context().recorder().sourceText(argument.range) + ").toSeq"});
    else if (argument.type->className() == "scala.Array" && !isNumeric(&argument.type->argument(0)) &&
             call.site().typeArguments.size() == 1 &&
             spark.context().recorder().sourceText(argument.range).starts_with("Array("))
        call.environment().note({Severity::Note, name,
                                 translate("Spark", "Spark 4 may reject an `Array(...)` written here."),
                                 translate("Spark", "Write `Seq(...)`."), "Seq"});
}

Value parallelizeCollection(Call& call) {
    const SparkCall spark(call);
    noteOldCollection(call, spark);
    return spark.result(engine::parallelize(spark.context(), call[0], call[1].asInt()));
}

Value taskContext() {
    return make<NamedConstant>("org.apache.spark.TaskContext", "TaskContext");
}

template <bool PassesContext>
Value runJobOnPartitions(Call& call) {
    const SparkCall spark(call);
    std::vector<std::int32_t> partitions;
    if (call.size() == 2)
        partitions = engine::partitionsBetween(0, spark.rdd(0)->partitionCount());
    else
        for (const Value& partition : drain(*iterate(call[2])))
            partitions.push_back(partition.asInt());
    return spark.array(
        engine::runOnPartitions(spark.rdd(0), spark.closure(1), PassesContext ? taskContext() : nullptr, partitions));
}

Value setLocalProperty(Call& call) {
    engine::Configuration& properties = SparkCall(call).context().localProperties;
    if (call[1].isNull())
        properties.erase(toString(call[0]));
    else
        properties[toString(call[0])] = call[1].text();
    return {};
}

Value getLocalProperty(Call& call) {
    const engine::Configuration& properties = call.environment().context().localProperties;
    const auto property = properties.find(toString(call[0]));
    return property == properties.end() ? Value(nullptr) : Value(property->second);
}

void defineJobs(BuiltinType& context) {
    const char* const runs = "Action: what a function gives for the iterator of each partition.";
    context.def("runJob[T, U](rdd: RDD[T], func: Iterator[T] => U): Array[U]", runs, runJobOnPartitions<false>)
        .def("runJob[T, U](rdd: RDD[T], func: Iterator[T] => U, partitions: Seq[Int]): Array[U]", runs,
             runJobOnPartitions<false>)
        .def("runJob[T, U](rdd: RDD[T], func: (TaskContext, Iterator[T]) => U): Array[U]", runs,
             runJobOnPartitions<true>)
        .def("runJob[T, U](rdd: RDD[T], func: (TaskContext, Iterator[T]) => U, partitions: Seq[Int]): Array[U]", runs,
             runJobOnPartitions<true>)
        .def("setLocalProperty(key: String, value: String): Unit", "Sets a text that tasks can read; null removes it.",
             setLocalProperty)
        .def("getLocalProperty(key: String): String", "What setLocalProperty set, or null.", getLocalProperty)
        .def(R"(setJobDescription(value: String): Unit = setLocalProperty("spark.job.description", value))",
             "Sets only a local property here.")
        .def(
            R"(setJobGroup(groupId: String, description: String, interruptOnCancel: Boolean = false): Unit = { setJobDescription(description); setLocalProperty("spark.jobGroup.id", groupId) })",
            "Sets only a local property here.")
        .def("clearJobGroup(): Unit = setJobGroup(null, null)", "Sets only a local property here.");
}

void defineConf(Library& library) {
    library.type("org.apache.spark", "final class SparkConf extends Serializable", "The settings of a Spark program.")
        .constructor("(loadDefaults: Boolean = true)", "No settings yet.",
                     [](Call&) -> Value { return make<SettingsObject>(confClassName); })
        .def("setMaster(master: String): SparkConf", "Where to run; local[N] has N cores.", setMaster)
        .def("setAppName(name: String): SparkConf", "Names the program.", setAppName)
        .def("set(key: String, value: String): SparkConf",
             "Sets one setting. Only spark.master and spark.default.parallelism change results.", setByKey)
        .def("setIfMissing(key: String, value: String): SparkConf = if (contains(key)) this else set(key, value)",
             "Sets one setting unless it is set.")
        .def(
            "setAll(settings: Iterable[(String, String)]): SparkConf = { settings.foreach(s => set(s._1, s._2)); this }",
            "Sets many settings.")
        .def("setJars(jars: Seq[String]): SparkConf", "Has no effect here.", noteRunsLocally)
        .def("setSparkHome(home: String): SparkConf", "Has no effect here.", returnSelf)
        .def("setExecutorEnv(variable: String, value: String): SparkConf", "Has no effect here.", returnSelf)
        .def(
            "registerKryoClasses(classes: Array[_]): SparkConf = set(\"spark.serializer\", \"org.apache.spark.serializer.KryoSerializer\")",
            "Chooses the Kryo serializer.")
        .def("remove(key: String): SparkConf", "Removes one setting.",
             [](Call& call) -> Value {
                 call.self().mutate<SettingsObject>().entries.erase(std::string(call[0].text()));
                 return call.self();
             })
        .def("getAll: Array[(String, String)]", "Every setting.",
             [](Call& call) -> Value {
                 std::vector<Value> pairs;
                 for (const auto& [key, value] : call.self().as<SettingsObject>().entries)
                     pairs.push_back(makePair(key, value));
                 return makeArray(std::move(pairs), ElementClass::named("scala.Tuple2"));
             })
        .def("getOption(key: String): Option[String] = getAll.find(_._1 == key).map(_._2)", "A setting, if it is set.")
        .def("get(key: String): String = getOption(key).getOrElse(throw new NoSuchElementException(key))", "A setting.")
        .def("get(key: String, defaultValue: String): String = getOption(key).getOrElse(defaultValue)",
             "A setting, or the default.")
        .def("getInt(key: String, defaultValue: Int): Int = getOption(key).map(_.toInt).getOrElse(defaultValue)",
             "A setting, or the default.")
        .def(
            "getBoolean(key: String, defaultValue: Boolean): Boolean = getOption(key).map(_.toBoolean).getOrElse(defaultValue)",
            "A setting, or the default.")
        .def("contains(key: String): Boolean = getOption(key).isDefined", "Whether a setting is set.")
        .def("toDebugString: String = getAll.map(s => s._1 + \"=\" + s._2).mkString(\"\\n\")",
             "Every setting, one a line.");
}

void defineContextClass(Library& library) {
    library.type("org.apache.spark", "final class SparkContext", "The driver's connection to Spark, which makes RDDs.")
        .constructor("(config: SparkConf = new SparkConf())", "Starts Spark.",
                     [](Call& call) { return startContext(call, call[0].as<SettingsObject>().entries); })
        .constructor("(master: String, appName: String, details: Any*)", "Starts Spark.",
                     [](Call& call) {
                         const auto* const conf = call.size() > 2 ? call[2].tryAs<SettingsObject>() : nullptr;
                         engine::Configuration configuration = conf ? conf->entries : engine::Configuration();
                         configuration["spark.master"] = call[0].text();
                         configuration["spark.app.name"] = call[1].text();
                         return startContext(call, std::move(configuration));
                     })
        .def("parallelize[T](seq: scala.collection.Seq[T], numSlices: Int = defaultParallelism): RDD[T]",
             "An RDD of a local collection, cut into consecutive slices.", parallelizeCollection)
        .def("makeRDD[T](seq: scala.collection.Seq[T], numSlices: Int = defaultParallelism): RDD[T]",
             "The same as parallelize.", parallelizeCollection)
        .def("range(start: Long, end: Long, step: Long = 1, numSlices: Int = defaultParallelism): RDD[Long]",
             "An RDD of the numbers from start up to, not including, end.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::rangeRdd(spark.context(), call[0].asLong(), call[1].asLong(),
                                                      call[2].asLong(), call[3].asInt()));
             })
        .def("emptyRDD[T]: RDD[T]", "An RDD with no partitions.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::emptyRdd(spark.context()));
             })
        .def("textFile(path: String, minPartitions: Int = defaultMinPartitions): RDD[String]",
             "An RDD of the lines of a file, folder, glob or comma-separated list of them.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::textFile(spark.context(), call[0].text(), call[1].asInt()));
             })
        .def("wholeTextFiles(path: String, minPartitions: Int = defaultMinPartitions): RDD[(String, String)]",
             "An RDD of (path, content), one record for each file.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::wholeTextFiles(spark.context(), call[0].text(), call[1].asInt()));
             })
        .def("union[T](rdds: Seq[RDD[T]]): RDD[T]", "The records of all the RDDs, with nothing shuffled.",
             [](Call& call) {
                 const SparkCall spark(call);
                 std::vector<engine::RddPtr> rdds;
                 for (const Value& rdd : drain(*iterate(call[0])))
                     rdds.emplace_back(&rdd.as<engine::Rdd>());
                 return spark.result(engine::unionOf(spark.context(), std::move(rdds)));
             })
        .def("union[T](first: RDD[T], rest: RDD[T]*): RDD[T] = union(first +: rest)",
             "The records of all the RDDs, with nothing shuffled.")
        .def("defaultParallelism: Int", "How many slices parallelize makes unless told.",
             [](Call& call) -> Value { return SparkCall(call).context().defaultParallelism(); })
        .def("defaultMinPartitions: Int = if (defaultParallelism < 2) defaultParallelism else 2",
             "How many partitions textFile aims at unless told.")
        .def("getPersistentRDDs: scala.collection.Map[Int, RDD[_]]", "The RDDs that are marked for caching, by id.",
             [](Call& call) {
                 std::vector<Value> pairs;
                 for (const auto& [id, rdd] : call.environment().context().persistentRdds())
                     pairs.push_back(makePair(rdd->number(), rdd));
                 return makeMap(pairs);
             })
        .def("setCheckpointDir(directory: String): Unit", "Allows checkpoint. Nothing is written there.",
             [](Call& call) -> Value {
                 call.environment().context().checkpointFolder = call[0].text();
                 return {};
             })
        .def("getCheckpointDir: Option[String]", "What setCheckpointDir set.",
             [](Call& call) { return optionOf(call.environment().context().checkpointFolder); })
        .def("getConf: SparkConf", "A copy of the settings.",
             [](Call& call) -> Value {
                 return make<SettingsObject>(confClassName, call.environment().context().configuration());
             })
        .def("master: String", "Where this runs, such as local[4].",
             [](Call& call) { return settingOfContext(call, "spark.master"); })
        .def("appName: String", "The program's name.",
             [](Call& call) { return settingOfContext(call, "spark.app.name"); })
        .def("applicationId: String = \"local-\" + startTime", "The id of this run.")
        .def("startTime: Long", "When the run started, in milliseconds.",
             [](Call& call) -> Value { return call.environment().context().trace().clock / 1'000'000; })
        .def("version: String = \"4.1.2\"", "The version of Spark that rddlab agrees with.")
        .def("isLocal: Boolean = master.startsWith(\"local\")", "Whether the master is local.")
        .def("uiWebUrl: Option[String] = None", "None: the window takes the place of Spark's web page.")
        .def("isStopped: Boolean", "Whether stop has been called.",
             [](Call& call) -> Value { return call.self().as<engine::ContextHandle>().isStopped(); })
        .def("stop(): Unit", "Ends Spark. Its RDDs cannot be computed after this.", stopContext)
        .def("setLogLevel(logLevel: String): Unit", "Has no effect here.", doNothing)
        .def("addJar(path: String): Unit", "Has no effect here.", doNothing);
    library.type("org.apache.spark", "object SparkContext", "Finds or starts the SparkContext.")
        .def("getOrCreate(config: SparkConf = new SparkConf()): SparkContext",
             "The running SparkContext, or a new one.",
             [](Call& call) { return contextOrNew(call, call[0].as<SettingsObject>().entries); })
        .def("jarOfClass(cls: Any): Option[String] = None", "None: a script is in no jar.")
        .def("jarOfObject(obj: Any): Option[String] = None", "None: a script is in no jar.");
}

void defineSession(Library& library) {
    library
        .type("org.apache.spark.sql", "final class SparkSession extends Serializable",
              "The entry point of Spark 2 and later; RDDs come from its sparkContext.")
        .def("sparkContext: org.apache.spark.SparkContext", "The SparkContext.",
             [](Call& call) -> Value {
                 return engine::Task::current() ? Value(nullptr)
                                                : Value(call.self().as<engine::SessionHandle>().context());
             })
        .def("conf: SparkConf = sparkContext.getConf", "A copy of the settings.")
        .def("implicits: Unit = ()", "For DataFrames; importing it does nothing here.")
        .def("version: String = sparkContext.version", "The version of Spark that rddlab agrees with.")
        .def(
            "time[T](f: => T): T = { val start = System.nanoTime; val result = f; println(\"Time taken: \" + (System.nanoTime - start) / 1000000 + \" ms\"); result }",
            "Runs the block and prints how long it took.")
        .def("stop(): Unit", "Ends Spark.", stopContext)
        .def("close(): Unit", "Ends Spark.", stopContext);
    library.type("org.apache.spark.sql", "object SparkSession", "Makes a SparkSession.")
        .def("builder(): SparkSession.Builder", "Starts the settings of a session.",
             [](Call&) -> Value { return make<SettingsObject>("org.apache.spark.sql.SparkSession.Builder"); });
    library.type("org.apache.spark.sql.SparkSession", "final class Builder", "The settings of a SparkSession.")
        .def("master(master: String): this.type", "Where to run; local[N] has N cores.", setMaster)
        .def("appName(name: String): this.type", "Names the program.", setAppName)
        .def("config(key: String, value: Any): this.type", "Sets one setting.", setByKey)
        .def("config(conf: SparkConf): this.type = { conf.getAll.foreach(s => config(s._1, s._2)); this }",
             "Takes every setting of a SparkConf.")
        .def("enableHiveSupport(): this.type", "Has no effect here.", returnSelf)
        .def("getOrCreate(): org.apache.spark.sql.SparkSession", "The running session, or a new one.",
             [](Call& call) -> Value {
                 contextOrNew(call, call.self().as<SettingsObject>().entries);
                 return call.environment().context().session();
             });
}

std::int32_t ofRunningTask(std::int32_t engine::Task::Plan::*field) {
    return engine::Task::current() ? engine::Task::current()->plan().*field : 0;
}

Value runningPartition(Call&) {
    return ofRunningTask(&engine::Task::Plan::partition);
}

void defineTaskContext(Library& library) {
    library.type("org.apache.spark", "final class TaskContext", "Tells a function about the task that runs it.")
        .def("partitionId(): Int", "The partition that this task computes.", runningPartition)
        .def("stageId(): Int", "The stage that this task belongs to.",
             [](Call&) -> Value { return ofRunningTask(&engine::Task::Plan::stageNumber); })
        .def("taskAttemptId(): Long", "The task's number in the whole program.",
             [](Call&) -> Value { return engine::Task::current() ? engine::Task::current()->plan().number : 0; })
        .def("getLocalProperty(key: String): String", "What setLocalProperty set, or null.", getLocalProperty)
        .def("attemptNumber(): Int = 0", "0, since a local task is not tried again.");
    library.type("org.apache.spark", "object TaskContext", "Finds the running task.")
        .def("get(): TaskContext", "The running task; null on the driver.",
             [](Call&) -> Value { return engine::Task::current() ? taskContext() : nullptr; })
        .def("getPartitionId(): Int", "The partition that the running task computes; 0 on the driver.",
             runningPartition);
}

} // namespace

void defineContexts(Library& library) {
    defineConf(library);
    defineContextClass(library);
    defineJobs(library.reopen("org.apache.spark.SparkContext"));
    defineSession(library);
    defineTaskContext(library);
}

} // namespace rddlab::scala
