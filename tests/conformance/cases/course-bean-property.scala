import scala.beans.BeanProperty
class Emp extends Serializable {
  @BeanProperty var name: String = _
  @BeanProperty var salary: Double = _
}
val emps = sc.parallelize(Seq("ann 10", "bo 20")).map { l => val e = new Emp; e.setName(l.split(" ")(0)); e.setSalary(l.split(" ")(1).toDouble); e }
println(emps.map(e => e.getName + e.getSalary).collect.mkString(","))
