// As a blog spells it: a name defined twice, an Array of pairs, and a for inside flatMap.
import org.apache.spark.rdd.RDD

val rdd:RDD[Int] = sc.makeRDD(List(1,2,3,4))
rdd.filter(x=>x>=3).foreach(println)

val rdd:RDD[String] = sc.makeRDD(List("aa,bb","cc,dd","ee","","ff"))
rdd.flatMap(x=> x.split(",")).foreach(println)

val arr=sc.parallelize(Array(("A",1),("B",2),("C",3)))
arr.flatMap(x=>(x._1+x._2)).foreach(println)

val data=sc.parallelize(List("A;B;C;D;B;D;C", "B;D;A;E;D;C", "A;B"))
data.map(_.split(";")).flatMap(x=>{
  for(i<-0 until x.length-1) yield (x(i)+","+x(i+1),1)
	}).reduceByKey(_+_).foreach(println)
