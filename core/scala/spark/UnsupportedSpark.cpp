#include "core/scala/spark/SparkLibrary.h"

#include "core/scala/library/Library.h"

#include <initializer_list>

namespace rddlab::scala {

void defineUnsupportedSpark(Library& library) {
    const auto refuse = [&](const char* feature, std::string_view owner, std::initializer_list<const char*> names) {
        for (const char* name : names)
            library.unsupported(std::string(owner).append(".").append(name), feature);
    };
    constexpr std::string_view spark = "org.apache.spark";
    constexpr std::string_view rdd = rddClassName;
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
    refuse(sql, "scala.StringContext", {"$"});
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
            "mapPartitionsWithEvaluator", "firstParent", "parent", "getPartitions", "getDependencies",
            "getPreferredLocations", "clearDependencies"});
    refuse(internals, "org.apache.spark.TaskContext",
           {"addTaskCompletionListener", "addTaskFailureListener", "taskMetrics", "numPartitions", "stageAttemptNumber",
            "isCompleted", "isFailed", "isInterrupted", "cpus", "resources"});
    refuse(internals, "org.apache.spark.ShuffleDependency",
           {"shuffleId", "shuffleHandle", "serializer", "keyOrdering", "aggregator"});
    refuse(
        internals, context,
        {"addSparkListener", "submitJob", "addFile", "statusTracker", "getRDDStorageInfo", "getExecutorMemoryStatus"});
}

} // namespace rddlab::scala
