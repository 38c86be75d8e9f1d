#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"

namespace rddlab::scala {

namespace {

Value writeLogLine(Call& call) {
    call.environment().printError(std::string(call.site().name) + ": " + toString(call[0]) + "\n");
    return {};
}

Value makeLogger(Call&) {
    return make<NamedConstant>("org.apache.log4j.Logger", "Logger");
}

/// Programs set log levels to silence Spark, which says nothing here anyway. Their own messages go to standard error.
void defineLogging(Library& library) {
    BuiltinType& logger = library.type("org.apache.log4j", "final class Logger", "Writes messages to standard error.")
                              .def("setLevel(level: Level): Unit", "Has no effect here.", doNothing);
    for (const char* level : {"trace", "debug"})
        logger.def(std::string(level) + "(message: Any, details: Any*): Unit", "Has no effect here.", doNothing);
    for (const char* level : {"info", "warn", "error", "fatal"})
        logger.def(std::string(level) + "(message: Any, details: Any*): Unit", "Writes the message to standard error.",
                   writeLogLine);
    for (const auto& [package, declaration] : {std::pair{"org.apache.log4j", "object Logger"},
                                               {"org.apache.log4j", "object LogManager"},
                                               {"org.slf4j", "object LoggerFactory"}})
        library.type(package, declaration, "Gives loggers.")
            .def("getLogger(name: Any = null): org.apache.log4j.Logger", "The logger of a name or class.", makeLogger)
            .def("getRootLogger: org.apache.log4j.Logger", "The logger above all others.", makeLogger);
    library.type("org.apache.log4j", "final class Level", "How important a log message is.");
    BuiltinType& levels = library.type("org.apache.log4j", "object Level", "The log levels.");
    for (const char* level : {"OFF", "FATAL", "ERROR", "WARN", "INFO", "DEBUG", "TRACE", "ALL"})
        levels.def(std::string(level) + ": Level", "A log level.", [](Call& call) -> Value {
            return make<NamedConstant>("org.apache.log4j.Level", std::string(call.site().name));
        });
    library.type("org.apache.logging.log4j.core.config", "object Configurator", "Sets log levels.")
        .def("setLevel(name: String, level: org.apache.log4j.Level): Unit", "Has no effect here.", doNothing)
        .def("setRootLevel(level: org.apache.log4j.Level): Unit", "Has no effect here.", doNothing);
    library.alias("org.slf4j.Logger", "org.apache.log4j.Logger");
    library.alias("org.apache.logging.log4j.Logger", "org.apache.log4j.Logger");
    library.alias("org.apache.logging.log4j.Level", "org.apache.log4j.Level");
    library.alias("org.apache.logging.log4j.LogManager", "org.apache.log4j.LogManager");
}

void defineUnsupportedSpark(Library& library) {
    const auto refuse = [&](const char* feature, std::string_view owner, std::initializer_list<const char*> names) {
        for (const char* name : names)
            library.unsupported(std::string(owner).append(".").append(name), feature);
    };
    constexpr std::string_view spark = "org.apache.spark";
    constexpr std::string_view rdd = "org.apache.spark.rdd.RDD";
    constexpr std::string_view context = "org.apache.spark.SparkContext";
    const char* const sql = "DataFrames and SQL";
    refuse(sql, "org.apache.spark.sql",
           {"DataFrame", "Dataset", "Row", "Column", "SQLContext", "SaveMode", "Encoder", "Encoders", "functions",
            "types", "expressions", "hive", "streaming", "catalyst"});
    refuse(sql, "org.apache.spark.sql.SparkSession",
           {"read", "readStream", "sql", "range", "table", "createDataFrame", "createDataset", "emptyDataFrame",
            "emptyDataset", "udf", "catalog", "sqlContext", "streams"});
    refuse(sql, rdd, {"toDF", "toDS"});
    refuse(sql, "scala.collection.Seq", {"toDF", "toDS"});
    refuse("streaming", spark, {"streaming", "streaming.StreamingContext"});
    refuse("MLlib", spark, {"ml", "mllib"});
    refuse("GraphX", spark, {"graphx"});
    refuse("the Java API", spark, {"api"});
    const char* const hadoop = "Hadoop formats";
    refuse(hadoop, "org.apache.hadoop", {"fs", "io", "conf", "mapreduce", "hbase"});
    refuse(hadoop, rdd,
           {"saveAsObjectFile", "saveAsSequenceFile", "saveAsHadoopFile", "saveAsHadoopDataset",
            "saveAsNewAPIHadoopFile", "saveAsNewAPIHadoopDataset"});
    refuse(hadoop, context,
           {"objectFile", "sequenceFile", "hadoopFile", "hadoopRDD", "newAPIHadoopFile", "newAPIHadoopRDD",
            "hadoopConfiguration", "binaryFiles", "binaryRecords"});
    refuse("databases", spark, {"rdd.JdbcRDD"});
    refuse("other programs", rdd, {"pipe"});
    refuse("asynchronous actions", rdd,
           {"countAsync", "collectAsync", "takeAsync", "foreachAsync", "foreachPartitionAsync"});
    refuse("approximate counts", rdd,
           {"countApprox", "countApproxDistinct", "countApproxDistinctByKey", "countByKeyApprox", "countByValueApprox",
            "meanApprox", "sumApprox"});
    const char* const internals = "Spark's developer API";
    refuse(internals, spark, {"SparkEnv", "SparkFiles", "scheduler", "serializer", "internal", "util.SizeEstimator"});
    refuse(internals, rdd,
           {"barrier", "compute", "iterator", "preferredLocations", "toJavaRDD", "withResources",
            "mapPartitionsWithEvaluator"});
    refuse(internals, context,
           {"addSparkListener", "runJob", "submitJob", "addFile", "statusTracker", "getRDDStorageInfo",
            "getExecutorMemoryStatus"});
}

} // namespace

void defineSpark(Library& library) {
    defineContexts(library);
    defineRddBasics(library);
    defineTransformations(library);
    defineActions(library);
    definePairOperations(library);
    defineJoins(library);
    defineStatistics(library);
    defineSharedVariables(library);
    defineLogging(library);
    defineUnsupportedSpark(library);
}

} // namespace rddlab::scala
