import java.security.MessageDigest
def md5(s: String) = MessageDigest.getInstance("MD5").digest(s.getBytes).map("%02x".format(_)).mkString
println(sc.parallelize(Seq("ann", "bo")).map(md5).map(_.take(8)).collect.toList)
