<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Advice</name>
    <message>
        <source>groupByKey shuffled all %1 records, only to reduce each group. reduceByKey or aggregateByKey combines first, and shuffles at most one record per key from each partition.</source>
        <translation>groupByKey 把全部 %1 条记录都做了 Shuffle，随后只是归约每一组。reduceByKey 或 aggregateByKey 会先合并，每个分区的每个键最多 Shuffle 一条记录。</translation>
    </message>
    <message>
        <source>This map leaves the keys as they are, but Spark cannot know that: it forgets the partitioner, and %1 shuffles again. mapValues would keep it.</source>
        <translation>这个 map 没有改动键，但 Spark 无从得知：它丢掉了分区器，于是 %1 又要 Shuffle 一次。用 mapValues 可以保留分区器。</translation>
    </message>
    <message>
        <source>Key %1 has %2 records on the left and %3 on the right, so %4 pairs each with each and gives %5 rows for it.</source>
        <translation>键 %1 在左边有 %2 条记录，在右边有 %3 条，所以 %4 把它们两两配对，得到 %5 行。</translation>
    </message>
    <message>
        <source>Key %1 has %2 of the %3 records, and one task must take them all. More partitions cannot split a key; adding a random salt to it can.</source>
        <translation>键 %1 占了 %3 条记录中的 %2 条，它们必须全由一个任务处理。增加分区拆不开一个键；给键加上随机的盐可以。</translation>
    </message>
    <message>
        <source>This prints the RDD&apos;s description. An RDD holds a plan, not records: to see them, print its collect() or take(10).</source>
        <translation>这里打印的是 RDD 的描述。RDD 保存的是计划而不是记录：要看记录，请打印它的 collect() 或 take(10)。</translation>
    </message>
    <message>
        <source>This function never ran, so it printed nothing: %1 only adds to a plan, and no action uses it.</source>
        <translation>这个函数从未运行，所以什么也没打印：%1 只是扩充了计划，而没有行动算子用到它。</translation>
    </message>
    <message>
        <source>Nothing has been computed: a val holds an RDD&apos;s plan, not its records. Add an action such as collect() or count().</source>
        <translation>什么都还没有计算：val 保存的是 RDD 的计划，而不是记录。请加上 collect() 或 count() 等行动算子。</translation>
    </message>
    <message>
        <source>The iterator that %1 passes in can be read only once, so its second use finds it empty. Keep the records with toList first.</source>
        <translation>%1 传入的迭代器只能读一遍，第二次使用时它已经空了。请先用 toList 保存记录。</translation>
    </message>
    <message>
        <source>Each task changes its own copy of %1, and the driver&apos;s never changes. Return the result with an action, or use an accumulator.</source>
        <translation>每个任务修改的是自己那份 %1 的副本，Driver 上的那份从不改变。请用行动算子返回结果，或使用累加器。</translation>
    </message>
    <message>
        <source>This %1 ran again on the same records, so the accumulator counted them again. Cache the RDD, or add to the accumulator in an action.</source>
        <translation>这个 %1 在同样的记录上又运行了一次，所以累加器重复计数了。请缓存该 RDD，或在行动算子中累加。</translation>
    </message>
    <message>
        <source>The zero, %1, goes into the result %2 times: once in each partition, and once more on the driver. Use a value that changes nothing.</source>
        <translation>初始值 %1 被计入结果 %2 次：每个分区一次，Driver 上再一次。请使用不影响结果的值。</translation>
    </message>
    <message>
        <source>%1 was computed %2 times, once for each action, since Spark does not remember results. With %1.cache() it is computed once.</source>
        <translation>%1 被计算了 %2 次，每个行动算子一次，因为 Spark 不会记住结果。加上 %1.cache() 就只算一次。</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>The type of this value is not known, so its field cannot be set.</source>
        <translation>这个值的类型未知，所以无法设置它的字段。</translation>
    </message>
    <message>
        <source>Write its type where it is defined.</source>
        <translation>请在定义处写出它的类型。</translation>
    </message>
    <message>
        <source>`%1` is a val, so it cannot be given a new value.</source>
        <translation>`%1` 是 val，不能重新赋值。</translation>
    </message>
    <message>
        <source>Define it with `var`, or give the new value a new name with `val`.</source>
        <translation>请用 `var` 定义它，或用 `val` 给新值另起一个名字。</translation>
    </message>
    <message>
        <source>Give the new value a name of its own with `val`.</source>
        <translation>请用 `val` 给新值另起一个名字。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an element can be assigned to.</source>
        <translation>只有变量、字段或元素可以被赋值。</translation>
    </message>
    <message>
        <source>`%1` does not accept the types given to it here.</source>
        <translation>`%1` 不接受这里给它的类型。</translation>
    </message>
    <message>
        <source>`%1` takes %2 type arguments in square brackets, not %3.</source>
        <translation>`%1` 的方括号中需要 %2 个类型参数，而不是 %3 个。</translation>
    </message>
    <message>
        <source>This default value needs itself. Pass the argument in the call it makes.</source>
        <translation>这个默认值依赖它自己。请在它发起的调用中传入该参数。</translation>
    </message>
    <message>
        <source>`%1` is used before it is defined.</source>
        <translation>`%1` 在定义之前就被使用了。</translation>
    </message>
    <message>
        <source>Move its definition above this line.</source>
        <translation>请把它的定义移到这一行之前。</translation>
    </message>
    <message>
        <source>rddlab cannot extend `%1`.</source>
        <translation>rddlab 不支持继承 `%1`。</translation>
    </message>
    <message>
        <source>Keep one in a field of your class instead.</source>
        <translation>请改为把它放在你的类的一个字段中。</translation>
    </message>
    <message>
        <source>Only a class or trait can be extended.</source>
        <translation>只有类或特质可以被继承。</translation>
    </message>
    <message>
        <source>`%1` extends itself.</source>
        <translation>`%1` 继承了它自己。</translation>
    </message>
    <message>
        <source>`%1` is final, so it cannot be extended.</source>
        <translation>`%1` 是 final 的，不能被继承。</translation>
    </message>
    <message>
        <source>`%1` of `%2` is not implemented here.</source>
        <translation>这里没有实现 `%2` 的 `%1`。</translation>
    </message>
    <message>
        <source>Add `def %1 = ...`.</source>
        <translation>请加上 `def %1 = ...`。</translation>
    </message>
    <message>
        <source>`%1` is abstract, so `new` cannot make one.</source>
        <translation>`%1` 是抽象的，不能用 `new` 创建。</translation>
    </message>
    <message>
        <source>Make a class that extends it, or give the missing members in braces after it.</source>
        <translation>请定义一个继承它的类，或在它后面的花括号中补上缺少的成员。</translation>
    </message>
    <message>
        <source>`%1` is already defined here.</source>
        <translation>`%1` 在这里已经定义过了。</translation>
    </message>
    <message>
        <source>Choose another name. Only the top level of a script may define a name again.</source>
        <translation>请换一个名字。只有脚本的顶层可以重复定义同一个名字。</translation>
    </message>
    <message>
        <source>A context bound must be a class with one type parameter.</source>
        <translation>上下文界定必须是带一个类型参数的类。</translation>
    </message>
    <message>
        <source>`%1` calls itself, so its result type must be written.</source>
        <translation>`%1` 调用了自己，所以必须写出它的返回类型。</translation>
    </message>
    <message>
        <source>Put the type before the `=`, as in `def %1(n: Int): Int = ...`.</source>
        <translation>请把类型写在 `=` 之前，如 `def %1(n: Int): Int = ...`。</translation>
    </message>
    <message>
        <source>`%1` is used in its own definition.</source>
        <translation>`%1` 在它自己的定义中被使用了。</translation>
    </message>
    <message>
        <source>Give the new value another name, or make it a `var` and assign to it.</source>
        <translation>请给新值另起一个名字，或把它改成 `var` 再赋值。</translation>
    </message>
    <message>
        <source>`%1` needs `=` and a value.</source>
        <translation>`%1` 需要 `=` 和一个值。</translation>
    </message>
    <message>
        <source>The type of this value has more than 5,000 parts, which is rddlab&apos;s limit.</source>
        <translation>这个值的类型超过 5,000 个部分，这是 rddlab 的上限。</translation>
    </message>
    <message>
        <source>`: _*` can only pass a sequence to a repeated parameter.</source>
        <translation>`: _*` 只能把序列传给可变参数。</translation>
    </message>
    <message>
        <source>`return` can be used only inside a `def`.</source>
        <translation>`return` 只能用在 `def` 内部。</translation>
    </message>
    <message>
        <source>A function&apos;s last expression is its result: leave `return` out.</source>
        <translation>函数的最后一个表达式就是它的结果：请去掉 `return`。</translation>
    </message>
    <message>
        <source>`%1` uses `return`, so its result type must be written.</source>
        <translation>`%1` 使用了 `return`，所以必须写出它的返回类型。</translation>
    </message>
    <message>
        <source>This function has %1 parameters, but it is called with %2.</source>
        <translation>这个函数有 %1 个参数，但调用时会传入 %2 个。</translation>
    </message>
    <message>
        <source>Each `_` is another parameter. To use one twice, name it: `x =&gt; x + x`.</source>
        <translation>每个 `_` 都是一个新的参数。要重复使用同一个参数，请给它起名：`x =&gt; x + x`。</translation>
    </message>
    <message>
        <source>Each element is one tuple. To name its parts, write `{ case (%1) =&gt; ... }`.</source>
        <translation>每个元素是一个元组。要给它的各部分起名，请写 `{ case (%1) =&gt; ... }`。</translation>
    </message>
    <message>
        <source>It should be a `%1`.</source>
        <translation>它应当是 `%1`。</translation>
    </message>
    <message>
        <source>`%1` cannot be used as a `%2`.</source>
        <translation>`%1` 不能用作 `%2`。</translation>
    </message>
    <message>
        <source>Each element is one tuple. Write `{ case (a, b) =&gt; %1(a, b) }`.</source>
        <translation>每个元素是一个元组。请写 `{ case (a, b) =&gt; %1(a, b) }`。</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>你是想写 `%1` 吗？</translation>
    </message>
    <message>
        <source>rddlab does not have `%1`.</source>
        <translation>rddlab 没有 `%1`。</translation>
    </message>
    <message>
        <source>It runs Spark&apos;s RDD API and the common parts of the Scala and Java libraries. For the rest, run the same file on Spark.</source>
        <translation>它支持 Spark 的 RDD API 以及 Scala 和 Java 库的常用部分。其余的请把同一个文件放到 Spark 上运行。</translation>
    </message>
    <message>
        <source>rddlab does not support %1, which `%2` belongs to.</source>
        <translation>`%2` 属于%1，rddlab 不支持。</translation>
    </message>
    <message>
        <source>Nothing is wrong with your code: run the same file on Spark for this part.</source>
        <translation>你的代码没有错：这部分请把同一个文件放到 Spark 上运行。</translation>
    </message>
    <message>
        <source>There is no type called `%1` here.</source>
        <translation>这里没有名为 `%1` 的类型。</translation>
    </message>
    <message>
        <source>Nothing called `%1` is defined here.</source>
        <translation>这里没有定义 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is a class. Write `new %1(...)` to make one.</source>
        <translation>`%1` 是一个类。请写 `new %1(...)` 来创建对象。</translation>
    </message>
    <message>
        <source>Add `import %1` above.</source>
        <translation>请在上面加上 `import %1`。</translation>
    </message>
    <message>
        <source>A program makes its own: `val sc = new SparkContext(conf)`.</source>
        <translation>程序需要自己创建：`val sc = new SparkContext(conf)`。</translation>
    </message>
    <message>
        <source>Check the spelling, and that it is defined above this line.</source>
        <translation>请检查拼写，并确认它在这一行之前已经定义。</translation>
    </message>
    <message>
        <source>No class has a member called `%1`.</source>
        <translation>没有哪个类有名为 `%1` 的成员。</translation>
    </message>
    <message>
        <source>`%1` is private to `%2`.</source>
        <translation>`%1` 是 `%2` 的私有成员。</translation>
    </message>
    <message>
        <source>Write `val` before the class&apos;s parameter to make it a field.</source>
        <translation>在类的参数前写上 `val`，它就成为字段。</translation>
    </message>
    <message>
        <source>`%1` needs %2, and this is `%3`.</source>
        <translation>`%1` 需要%2，而这里是 `%3`。</translation>
    </message>
    <message>
        <source>First make each element a (key, value) pair, as in `.map(x =&gt; (x, 1))`.</source>
        <translation>请先把每个元素变成 (键, 值) 对，如 `.map(x =&gt; (x, 1))`。</translation>
    </message>
    <message>
        <source>This is a `%1`, which takes no arguments.</source>
        <translation>这是 `%1`，它不接受参数。</translation>
    </message>
    <message>
        <source>Remove the parentheses after it, or check for a missing dot or comma.</source>
        <translation>请去掉它后面的括号，或检查是否漏了点号或逗号。</translation>
    </message>
    <message>
        <source>The elements of a `%1` cannot be changed.</source>
        <translation>`%1` 的元素不能修改。</translation>
    </message>
    <message>
        <source>Use an Array or a mutable collection, or make a new one.</source>
        <translation>请使用 Array 或可变集合，或者创建一个新的集合。</translation>
    </message>
    <message>
        <source>`%1` has no member called `%2`.</source>
        <translation>`%1` 没有名为 `%2` 的成员。</translation>
    </message>
    <message>
        <source>Its parts are `_1` to `_%1`. Reach into a nested tuple with `._2._1`.</source>
        <translation>它的各部分是 `_1` 到 `_%1`。访问嵌套的元组请写 `._2._1`。</translation>
    </message>
    <message>
        <source>`%1` is for sequences. Call `toSeq` first.</source>
        <translation>`%1` 用于序列。请先调用 `toSeq`。</translation>
    </message>
    <message>
        <source>`%1` is for RDDs, and this is a local collection. `sc.parallelize` makes an RDD of one.</source>
        <translation>`%1` 用于 RDD，而这是本地集合。`sc.parallelize` 可以把它变成 RDD。</translation>
    </message>
    <message>
        <source>An RDD is counted by `count()`.</source>
        <translation>RDD 用 `count()` 计数。</translation>
    </message>
    <message>
        <source>`%1` is for local collections. `collect()` brings an RDD&apos;s elements to the driver.</source>
        <translation>`%1` 用于本地集合。`collect()` 可以把 RDD 的元素取回 Driver。</translation>
    </message>
    <message>
        <source>Values of different types were mixed on the way here, as in `getOrElse(0)` on a Double. Make them agree, or `match` on the type.</source>
        <translation>前面混用了不同类型的值，比如对 Double 使用 `getOrElse(0)`。请统一类型，或用 `match` 按类型区分。</translation>
    </message>
    <message>
        <source>An Option may be empty. Take the value out with `getOrElse` or `match`.</source>
        <translation>Option 可能为空。请用 `getOrElse` 或 `match` 取出其中的值。</translation>
    </message>
    <message>
        <source>`%1` needs equal key types, but the keys are `%2` on the left and `%3` here.</source>
        <translation>`%1` 要求键的类型相同，但左边的键是 `%2`，这里是 `%3`。</translation>
    </message>
    <message>
        <source>Convert one side&apos;s keys first, with `map`.</source>
        <translation>请先用 `map` 转换其中一边的键。</translation>
    </message>
    <message>
        <source>`%1` needs an RDD of pairs on both sides, and this is `%2`.</source>
        <translation>`%1` 要求两边都是键值对 RDD，而这是 `%2`。</translation>
    </message>
    <message>
        <source>`%1` needs equal element types, but they are `%2` on the left and `%3` here.</source>
        <translation>`%1` 要求元素类型相同，但左边是 `%2`，这里是 `%3`。</translation>
    </message>
    <message>
        <source>Convert one side&apos;s elements first, with `map`.</source>
        <translation>请先用 `map` 转换其中一边的元素。</translation>
    </message>
    <message>
        <source>An RDD cannot be used inside another RDD&apos;s function. Use `join` or `cartesian`.</source>
        <translation>不能在一个 RDD 的函数里使用另一个 RDD。请改用 `join` 或 `cartesian`。</translation>
    </message>
    <message>
        <source>Return a collection for each element, or use `map` for a single result.</source>
        <translation>请为每个元素返回一个集合；只有一个结果时请用 `map`。</translation>
    </message>
    <message>
        <source>Unit means no value: the last line is a definition or statement, or an `if` lacks its `else`.</source>
        <translation>Unit 表示没有值：最后一行是定义或语句，或者 `if` 缺少 `else`。</translation>
    </message>
    <message>
        <source>Write a condition, such as `x &gt; 0` or `x % 2 == 0`.</source>
        <translation>请写一个条件，如 `x &gt; 0` 或 `x % 2 == 0`。</translation>
    </message>
    <message>
        <source>Convert it with `.to%1`, or use `%2` throughout.</source>
        <translation>请用 `.to%1` 转换，或全部改用 `%2`。</translation>
    </message>
    <message>
        <source>Convert it with `.toString`.</source>
        <translation>请用 `.toString` 转换。</translation>
    </message>
    <message>
        <source>The function given to `%1` must return `%2`, but this is `%3`.</source>
        <translation>传给 `%1` 的函数必须返回 `%2`，而这是 `%3`。</translation>
    </message>
    <message>
        <source>This is `%1`, but `%2` is needed here.</source>
        <translation>这是 `%1`，但这里需要 `%2`。</translation>
    </message>
    <message>
        <source>It is called as %1.</source>
        <translation>它的调用形式是 %1。</translation>
    </message>
    <message>
        <source>`%1` needs arguments in parentheses here.</source>
        <translation>`%1` 在这里需要带括号的参数。</translation>
    </message>
    <message>
        <source>`%1` has no parameter called `%2`.</source>
        <translation>`%1` 没有名为 `%2` 的参数。</translation>
    </message>
    <message>
        <source>`%1` cannot be called with %2 argument(s).</source>
        <translation>`%1` 不能用 %2 个参数调用。</translation>
    </message>
    <message>
        <source>This is already a local collection, so there is nothing to collect.</source>
        <translation>这已经是本地集合，不需要再 collect。</translation>
    </message>
    <message>
        <source>`%1` must compare values of `%2`, which has no ordering.</source>
        <translation>`%1` 需要比较 `%2` 的值，但它没有排序规则。</translation>
    </message>
    <message>
        <source>Sort by a field, make the class extend Ordered, or define an `implicit val` of Ordering.</source>
        <translation>请按某个字段排序，或让该类继承 Ordered，或定义一个 Ordering 类型的 `implicit val`。</translation>
    </message>
    <message>
        <source>`%1` needs numbers, and these are `%2`.</source>
        <translation>`%1` 需要数值，而这些是 `%2`。</translation>
    </message>
    <message>
        <source>First pick out or convert the number, with `map`.</source>
        <translation>请先用 `map` 取出或转换成数值。</translation>
    </message>
    <message>
        <source>`%1` needs an implicit `%2`, and none is in scope.</source>
        <translation>`%1` 需要隐式的 `%2`，但作用域中没有。</translation>
    </message>
    <message>
        <source>Spark 4 rejects a method call without its dot.</source>
        <translation>Spark 4 不接受省略点号的方法调用。</translation>
    </message>
    <message>
        <source>Write `.%1`.</source>
        <translation>请写 `.%1`。</translation>
    </message>
    <message>
        <source>Spark 4 rejects a `for` over an RDD that has a pattern or an `if`.</source>
        <translation>Spark 4 不接受对 RDD 使用带模式或 `if` 的 `for`。</translation>
    </message>
    <message>
        <source>Write `filter` and `map`, or `foreach`, with `{ case ... }`.</source>
        <translation>请改写成 `filter` 加 `map`，或 `foreach`，配合 `{ case ... }`。</translation>
    </message>
    <message>
        <source>Spark 4 rejects `reduceByKey { case ... }`.</source>
        <translation>Spark 4 不接受 `reduceByKey { case ... }`。</translation>
    </message>
    <message>
        <source>Write `reduceByKey((a, b) =&gt; ...)`.</source>
        <translation>请写 `reduceByKey((a, b) =&gt; ...)`。</translation>
    </message>
    <message>
        <source>On real Spark, `%1` needs an import.</source>
        <translation>在真正的 Spark 上，`%1` 需要导入。</translation>
    </message>
    <message>
        <source>`this` and `super` can be used only inside the class or object that they name.</source>
        <translation>`this` 和 `super` 只能用在它们所指的类或对象内部。</translation>
    </message>
    <message>
        <source>Bit operators work on whole numbers only.</source>
        <translation>位运算符只能用于整数。</translation>
    </message>
    <message>
        <source>For a power, use math.pow.</source>
        <translation>求幂请用 math.pow。</translation>
    </message>
    <message>
        <source>This pattern has %1 parts, but a `%2` has %3.</source>
        <translation>这个模式有 %1 个部分，但 `%2` 有 %3 个。</translation>
    </message>
    <message>
        <source>This pattern can never match: the value is a `%1`.</source>
        <translation>这个模式永远不会匹配：值的类型是 `%1`。</translation>
    </message>
    <message>
        <source>Give the pattern the same brackets as that type.</source>
        <translation>请让模式的括号结构与该类型一致。</translation>
    </message>
    <message>
        <source>`%1` cannot be a pattern: it is not a case class and has no `unapply`.</source>
        <translation>`%1` 不能用作模式：它不是样例类，也没有 `unapply`。</translation>
    </message>
    <message>
        <source>A tuple holds at most 22 values.</source>
        <translation>元组最多包含 22 个值。</translation>
    </message>
    <message>
        <source>Use a case class.</source>
        <translation>请使用样例类。</translation>
    </message>
    <message>
        <source>A function takes at most 22 parameters.</source>
        <translation>函数最多有 22 个参数。</translation>
    </message>
    <message>
        <source>`main` must be in an `object`, not in a class.</source>
        <translation>`main` 必须放在 `object` 中，而不是类中。</translation>
    </message>
    <message>
        <source>Write `object` in place of `class`.</source>
        <translation>请把 `class` 改成 `object`。</translation>
    </message>
    <message>
        <source>`%1` is not defined here, or is a part of %2 that rddlab does not have.</source>
        <translation>这里没有定义 `%1`；它也可能属于 %2 中 rddlab 不支持的部分。</translation>
    </message>
</context>
<context>
    <name>ClusterArtist</name>
    <message>
        <source>An imagined cluster · executors: %1 · cores: %2</source>
        <translation>假想的集群 · Executor：%1 个 · 核：%2 个</translation>
    </message>
    <message>
        <source>Lose it</source>
        <translation>让它丢失</translation>
    </message>
    <message>
        <source>Lose this executor before the next task, and watch what is computed again.</source>
        <translation>在下一个任务之前让这个 Executor 丢失，看看哪些内容会被重新计算。</translation>
    </message>
    <message>
        <source>Executor %1</source>
        <translation>Executor %1</translation>
    </message>
    <message>
        <source>lost, with all it held</source>
        <translation>已丢失，连同它保存的一切</translation>
    </message>
    <message>
        <source>replaces the lost one</source>
        <translation>接替丢失的那个</translation>
    </message>
    <message>
        <source>shuffle files, on disk</source>
        <translation>Shuffle 文件（磁盘）</translation>
    </message>
    <message>
        <source>cache and broadcasts</source>
        <translation>缓存和广播变量</translation>
    </message>
    <message>
        <source>idle core</source>
        <translation>空闲的核</translation>
    </message>
    <message>
        <source>only Spark&apos;s own code</source>
        <translation>只有 Spark 自己的代码</translation>
    </message>
    <message>
        <source>closure: %1</source>
        <translation>闭包：%1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>runs in the same wave</source>
        <translation>在同一批中运行</translation>
    </message>
    <message>
        <source>Task P%1 · %2</source>
        <translation>任务 P%1 · %2</translation>
    </message>
    <message>
        <source>changed its own copy of %1</source>
        <translation>修改了自己那份 %1</translation>
    </message>
    <message>
        <source>One copy for all of this executor&apos;s tasks: %1</source>
        <translation>此 Executor 的所有任务共用一份：%1</translation>
    </message>
    <message>
        <source>Lost. The lineage says how to compute it again if it is needed.</source>
        <translation>已丢失。如果还需要，可以按血缘重新计算。</translation>
    </message>
    <message>
        <source>The task is still writing this file.</source>
        <translation>任务还在写这个文件。</translation>
    </message>
    <message>
        <source>The shuffle output of partition %1 of %2. Records: %3</source>
        <translation>%2 的分区 %1 的 Shuffle 输出。记录数：%3</translation>
    </message>
    <message>
        <source>Partition %1 of %2, cached.</source>
        <translation>%2 的分区 %1，已缓存。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>task and closure</source>
        <translation>任务和闭包</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>block sizes</source>
        <translation>块大小</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 See rddlab --help.</source>
        <translation>%1 请看 rddlab --help。</translation>
    </message>
    <message>
        <source>Name exactly one file. See rddlab --help.</source>
        <translation>请指定恰好一个文件。请看 rddlab --help。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it is the input file</source>
        <translation>它就是输入文件</translation>
    </message>
    <message>
        <source>it must name a file in a folder that exists</source>
        <translation>它必须是某个已有目录中的文件</translation>
    </message>
    <message>
        <source>rddlab: cannot write the output: %1</source>
        <translation>rddlab：无法写出输出：%1</translation>
    </message>
    <message>
        <source>[job %1, stage %2: %3 of %4 tasks]</source>
        <translation>[作业 %1，阶段 %2：任务 %3/%4]</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1：错误：%2</translation>
    </message>
    <message>
        <source>%1: unsupported: %2</source>
        <translation>%1：不支持：%2</translation>
    </message>
    <message>
        <source>%1: note: %2</source>
        <translation>%1：注意：%2</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是目录。</translation>
    </message>
    <message>
        <source>Lessons checked: %1. Problems: %2.</source>
        <translation>已检查 %1 课，发现 %2 个问题。</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation>%1 不是空的。请指定一个新目录。</translation>
    </message>
    <message>
        <source>A lesson is in %1. Give that folder to rddlab to open it.</source>
        <translation>课程已建在 %1。把该文件夹交给 rddlab 即可打开。</translation>
    </message>
    <message>
        <source>Use rddlab lesson list [DIR...], check [DIR...] or new DIR.</source>
        <translation>请使用 rddlab lesson list [DIR...]、check [DIR...] 或 new DIR。</translation>
    </message>
    <message>
        <source>--memory takes a number of megabytes, such as 8000.</source>
        <translation>--memory 需要一个以 MB 为单位的数，如 8000。</translation>
    </message>
    <message>
        <source>--master takes local, local[*] or local[N] with N from 1 to %1.</source>
        <translation>--master 可以是 local、local[*] 或 local[N]，N 为 1 到 %1。</translation>
    </message>
    <message>
        <source>--master takes local[N], spark://HOST:PORT, k8s://URL or yarn.</source>
        <translation>--master 可以是 local[N]、spark://HOST:PORT、k8s://URL 或 yarn。</translation>
    </message>
    <message>
        <source>Running on Spark (%1), which takes a while to start.</source>
        <translation>正在 Spark（%1）上运行，启动需要一些时间。</translation>
    </message>
    <message>
        <source>rddlab run FILE [-- ARGS]          Run a Scala script or program; FILE may be -
    --master local[N]              Simulate N cores (default 4); a script&apos;s setMaster wins
    --echo                         Also print each value and its type, as spark-shell does
    --report OUT.json              Write the outcome, jobs and stages
    --trace OUT                    Write a trace that the window opens
    --memory MB                    Stop past this much memory (default at most 4096)</source>
        <translation>rddlab run FILE [-- ARGS]          运行 Scala 脚本或程序；FILE 可以是 -
    --master local[N]              模拟 N 个核（默认 4）；脚本中的 setMaster 优先
    --echo                         像 spark-shell 那样同时打印每个值及其类型
    --report OUT.json              写出运行结果、作业和阶段
    --trace OUT                    写出可在窗口中打开的轨迹
    --memory MB                    内存超过此值即停止（默认最多 4096）</translation>
    </message>
    <message>
        <source>rddlab verify FILE                 Run FILE on a real Spark too, and show any difference
    --master URL                   local[N] (default local[4]), or your cluster</source>
        <translation>rddlab verify FILE                 同时在真正的 Spark 上运行 FILE，并显示差异
    --master URL                   local[N]（默认 local[4]），或你的集群</translation>
    </message>
    <message>
        <source>rddlab export FILE -o OUT          Draw a script or a trace as .png .svg .pdf .gif .html or .dot
    --view NAME                    flow (default), lineage, pipeline, partitions, join or cluster
    --step N|last|all              Default: last, or all for .gif and .html
    --job N|last|all               Default: last
    --by GRAIN                     A step is a call, record (default), task, stage or job
    --master local[N]              As for run
    --title TEXT, --dark           The heading (default: the file&apos;s name), and the dark theme</source>
        <translation>rddlab export FILE -o OUT          把脚本或轨迹画成 .png .svg .pdf .gif .html 或 .dot
    --view NAME                    flow（默认）、lineage、pipeline、partitions、join 或 cluster
    --step N|last|all              默认 last；.gif 和 .html 默认 all
    --job N|last|all               默认 last
    --by GRAIN                     一步是一次 call、record（默认）、task、stage 或 job
    --master local[N]              同 run
    --title TEXT, --dark           标题（默认为文件名）和深色主题</translation>
    </message>
    <message>
        <source>rddlab lesson list [DIR...]        Print each lesson&apos;s id and title; by default, the built-in ones
rddlab lesson check [DIR...]       Play lessons with no display, and report what is wrong
    --scripts DIR                  Also write every script that is run, for rddlab verify
rddlab lesson new DIR              Make a working lesson to start from</source>
        <translation>rddlab lesson list [DIR...]        列出每一课的 id 和标题；默认列出内置课程
rddlab lesson check [DIR...]       不显示窗口地播放课程，并报告问题
    --scripts DIR                  同时写出运行过的每个脚本，供 rddlab verify 使用
rddlab lesson new DIR              创建一个可运行的课程作为起点</translation>
    </message>
    <message>
        <source>RDD Lab runs Spark RDD code written in Scala, and shows how the records move.

rddlab [FILE | LESSON]             Open the window on a script, a trace or a lesson
rddlab --help | --version</source>
        <translation>RDD Lab 运行用 Scala 编写的 Spark RDD 代码，并展示记录如何流动。

rddlab [FILE | LESSON]             在窗口中打开脚本、轨迹或课程
rddlab --help | --version</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the script failed or a check found a difference,
2 a wrong call or an unreadable file.</source>
        <translation>退出状态：0 正常，1 脚本失败或检查发现差异，
2 调用有误或文件无法读取。</translation>
    </message>
    <message>
        <source>There is no display to show the window on. rddlab run FILE needs none.</source>
        <translation>没有可以显示窗口的显示器。rddlab run FILE 不需要显示器。</translation>
    </message>
    <message>
        <source>Unknown option %1. See rddlab --help.</source>
        <translation>未知的选项 %1。请看 rddlab --help。</translation>
    </message>
    <message>
        <source>The window opens one file, and takes no options. See rddlab --help.</source>
        <translation>窗口只打开一个文件，不接受选项。请看 rddlab --help。</translation>
    </message>
    <message>
        <source>%1 is not a command, a file or a lesson. See rddlab --help.</source>
        <translation>%1 不是命令、文件或课程。请看 rddlab --help。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Could not open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large for the editor: the limit is %2 MB.</source>
        <translation>%1 对编辑器来说太大了：上限是 %2 MB。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; it may be in GBK. Save it as UTF-8 in the editor it came from, then open it again.</source>
        <translation>%1 不是 UTF-8 文本，可能是 GBK 编码。请在原来的编辑器中另存为 UTF-8，再重新打开。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>DriverArtist</name>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Runs the script. No job yet.</source>
        <translation>运行脚本。还没有作业。</translation>
    </message>
    <message>
        <source>broadcasts</source>
        <translation>广播变量</translation>
    </message>
    <message>
        <source>accumulators, as last merged</source>
        <translation>累加器（最近一次合并后）</translation>
    </message>
    <message>
        <source>The task for partition %1</source>
        <translation>分区 %1 的任务</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>merged so far</source>
        <translation>目前合并的结果</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Call sc.setCheckpointDir(&quot;checkpoints&quot;) first.</source>
        <translation>请先调用 sc.setCheckpointDir(&quot;checkpoints&quot;)。</translation>
    </message>
    <message>
        <source>An RDD cannot be used inside another RDD&apos;s function. Join the two, or collect the small one first and use the result, perhaps as a broadcast.</source>
        <translation>不能在一个 RDD 的函数里使用另一个 RDD。请对两者做 join，或先 collect 较小的一个再使用其结果，也可以把它广播出去。</translation>
    </message>
    <message>
        <source>The script printed more than the limit of %1 bytes.</source>
        <translation>脚本的输出超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Print a few records with take(10), or check that its loops end.</source>
        <translation>请用 take(10) 只打印几条记录，或检查循环是否会结束。</translation>
    </message>
    <message>
        <source>This action needs at least one record, and the RDD has none. Test isEmpty first, or use take or fold, which accept an empty RDD.</source>
        <translation>这个行动算子至少需要一条记录，而 RDD 是空的。请先用 isEmpty 判断，或使用可以接受空 RDD 的 take 或 fold。</translation>
    </message>
    <message>
        <source>Task not serializable: this function holds a %1, which cannot be sent to a task.</source>
        <translation>Task not serializable：这个函数持有一个 %1，它无法发送给任务。</translation>
    </message>
    <message>
        <source>Task not serializable: this function uses %1, which holds a %2 that cannot be sent to a task.</source>
        <translation>Task not serializable：这个函数用到了 %1，其中的 %2 无法发送给任务。</translation>
    </message>
    <message>
        <source>It exists only on the driver. Use it outside the function, and give the function the plain values that it needs.</source>
        <translation>它只存在于 Driver 上。请在函数外使用它，只把函数需要的普通值传进去。</translation>
    </message>
    <message>
        <source>Copy what the function needs into a local val first, make the object inside the function, or let its class extend Serializable.</source>
        <translation>请先把函数需要的内容复制到局部 val，或在函数内部创建该对象，或让它的类继承 Serializable。</translation>
    </message>
    <message>
        <source>This RDD would have %1 partitions, and RDD Lab&apos;s limit is %2.</source>
        <translation>这个 RDD 将有 %1 个分区，而 RDD Lab 的上限是 %2。</translation>
    </message>
    <message>
        <source>Ask for fewer partitions.</source>
        <translation>请减少分区数。</translation>
    </message>
    <message>
        <source>Put the data beside the script and write only its name, as in &quot;%1&quot;, or drop the file on the window.</source>
        <translation>请把数据放在脚本旁边并只写文件名，如 &quot;%1&quot;，或把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>RDD Lab has no cluster or network, so it cannot reach %1.</source>
        <translation>RDD Lab 没有集群和网络，无法访问 %1。</translation>
    </message>
    <message>
        <source>%1 is a Windows path, and this computer has no such file.</source>
        <translation>%1 是 Windows 路径，这台电脑上没有这个文件。</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>%1 处没有文件。</translation>
    </message>
    <message>
        <source>To read the files in subfolders, write &quot;%1/*&quot;.</source>
        <translation>要读取子目录中的文件，请写 &quot;%1/*&quot;。</translation>
    </message>
    <message>
        <source>RDD Lab cannot save to %1, which is not on this computer.</source>
        <translation>RDD Lab 无法保存到 %1，它不在这台电脑上。</translation>
    </message>
    <message>
        <source>Write a plain folder name, such as &quot;output&quot;.</source>
        <translation>请写普通的目录名，如 &quot;output&quot;。</translation>
    </message>
    <message>
        <source>Spark never overwrites. Choose another folder, or delete this one first.</source>
        <translation>Spark 从不覆盖已有目录。请换一个目录，或先删除这个目录。</translation>
    </message>
    <message>
        <source>zip pairs records by position. For RDDs of other shapes, use zipWithIndex on each and join them by the index.</source>
        <translation>zip 按位置配对。形状不同的 RDD 请各自使用 zipWithIndex，再按下标 join。</translation>
    </message>
    <message>
        <source>Make both RDDs with the same number of partitions.</source>
        <translation>请让两个 RDD 的分区数相同。</translation>
    </message>
    <message>
        <source>%1 is not all UTF-8, so some characters are read as �, as Spark reads them.</source>
        <translation>%1 不全是 UTF-8，所以有些字符被读成 �，与 Spark 的读法一致。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请把文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Call unpersist() before choosing another level.</source>
        <translation>更换存储级别之前请先调用 unpersist()。</translation>
    </message>
    <message>
        <source>No action can run after stop(). Move stop() to the end of the program.</source>
        <translation>stop() 之后不能再运行行动算子。请把 stop() 移到程序末尾。</translation>
    </message>
    <message>
        <source>getPartition must give a number from 0 to %1, and it gave %2. A hashCode can be negative: use Math.floorMod.</source>
        <translation>getPartition 必须返回 0 到 %1 之间的数，而它返回了 %2。hashCode 可能是负数：请使用 Math.floorMod。</translation>
    </message>
    <message>
        <source>The task for partition %1 of stage %2 failed: %3</source>
        <translation>阶段 %2 中分区 %1 的任务失败了：%3</translation>
    </message>
    <message>
        <source>The task for partition %1 of stage %2 failed on the record %3: %4</source>
        <translation>阶段 %2 中分区 %1 的任务在处理记录 %3 时失败了：%4</translation>
    </message>
    <message>
        <source>The task for partition %1 of stage %2 has to send or receive a %3, which is not serializable.</source>
        <translation>阶段 %2 中分区 %1 的任务需要发送或接收 %3，但它不可序列化。</translation>
    </message>
    <message>
        <source>Records are serialized when they are parallelized, shuffled or collected. Make it a case class, let it extend Serializable, or turn an iterator into a list.</source>
        <translation>记录在 parallelize、Shuffle 或 collect 时会被序列化。请把它改成样例类，或让它继承 Serializable，或把迭代器转成列表。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>ExportCall</name>
    <message>
        <source>export needs -o OUT, ending in .png, .svg, .pdf, .gif, .html or .dot.</source>
        <translation>export 需要 -o OUT，且以 .png、.svg、.pdf、.gif、.html 或 .dot 结尾。</translation>
    </message>
    <message>
        <source>By record there would be more than %1 steps, so this export uses --by %2.</source>
        <translation>按记录步进会超过 %1 步，所以这次导出使用 --by %2。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 只能是：%2。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0, last or all.</source>
        <translation>--%1 需要从 0 起的数、last 或 all。</translation>
    </message>
    <message>
        <source>The script runs no job, since it calls no action.</source>
        <translation>脚本没有调用行动算子，所以没有作业。</translation>
    </message>
    <message>
        <source>There is no job %1; the last is job %2.</source>
        <translation>没有作业 %1；最后一个是作业 %2。</translation>
    </message>
    <message>
        <source>There is no step %1; the steps are 0 to %2.</source>
        <translation>没有第 %1 步；步骤是 0 到 %2。</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>The file&apos;s name must end in .png, .svg, .pdf, .gif, .html or .dot.</source>
        <translation>文件名必须以 .png、.svg、.pdf、.gif、.html 或 .dot 结尾。</translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation>没有名为 %1 的视图。可用的视图：%2。</translation>
    </message>
    <message>
        <source>There are no steps to export.</source>
        <translation>没有可导出的步骤。</translation>
    </message>
    <message>
        <source>That would be %1 steps, and an export holds at most %2. Choose one job, or step by task or stage.</source>
        <translation>这将有 %1 步，而一次导出最多 %2 步。请只选一个作业，或按任务、阶段步进。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>图片编码失败。</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>%1 taken</source>
        <translation>已取 %1</translation>
    </message>
    <message>
        <source>%1 saved</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>已处理 %1</translation>
    </message>
    <message>
        <source>This job has no tasks</source>
        <translation>这个作业没有任务</translation>
    </message>
    <message>
        <source>Its RDD has no partitions, so there is nothing to compute.</source>
        <translation>它的 RDD 没有分区，所以没有什么可计算的。</translation>
    </message>
    <message>
        <source>… %1 more … %2</source>
        <translation>… 还有 %1 … %2</translation>
    </message>
    <message>
        <source>from its checkpoint</source>
        <translation>来自检查点</translation>
    </message>
    <message>
        <source>from the cache</source>
        <translation>来自缓存</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>%1 内部</translation>
    </message>
    <message>
        <source>sample of keys</source>
        <translation>键的抽样</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Each task does its part of the action, then reports to the driver.</source>
        <translation>每个任务完成行动算子中属于自己的部分，再向 Driver 汇报。</translation>
    </message>
    <message>
        <source>combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>map side</source>
        <translation>map 端</translation>
    </message>
    <message>
        <source>Before the shuffle, each task folds its own records into one for each key.</source>
        <translation>Shuffle 之前，每个任务先把自己的记录按键各合并成一条。</translation>
    </message>
    <message>
        <source>shuffle blocks</source>
        <translation>Shuffle 块</translation>
    </message>
    <message>
        <source>stage %1 skipped</source>
        <translation>阶段 %1 已跳过</translation>
    </message>
    <message>
        <source>blocks of stage %1</source>
        <translation>阶段 %1 的块</translation>
    </message>
    <message>
        <source>written by stage %1</source>
        <translation>由阶段 %1 写出</translation>
    </message>
    <message>
        <source>its blocks are reused</source>
        <translation>复用它的块</translation>
    </message>
    <message>
        <source>Each task writes one block for each partition that its keys go to. The blocks stay on disk.</source>
        <translation>每个任务为它的键所去往的每个分区写一个块。这些块留在磁盘上。</translation>
    </message>
    <message>
        <source>The script has not run</source>
        <translation>脚本还没有运行</translation>
    </message>
    <message>
        <source>The script ended before its first job</source>
        <translation>脚本在第一个作业之前就结束了</translation>
    </message>
    <message>
        <source>Mend the error, and its records will show here.</source>
        <translation>改正错误后，记录会显示在这里。</translation>
    </message>
    <message>
        <source>This script makes no RDD</source>
        <translation>这个脚本没有创建 RDD</translation>
    </message>
    <message>
        <source>Start with sc.parallelize or sc.textFile, and end with an action such as collect.</source>
        <translation>请以 sc.parallelize 或 sc.textFile 开头，以 collect 等行动算子结尾。</translation>
    </message>
    <message>
        <source>No records yet: nothing runs before an action</source>
        <translation>还没有记录：行动算子之前什么都不运行</translation>
    </message>
    <message>
        <source>This script only builds a plan. Add an action such as collect() or count() to run it.</source>
        <translation>这个脚本只是制定了计划。加上 collect() 或 count() 等行动算子才会运行。</translation>
    </message>
    <message>
        <source>A transformation only adds to the plan. Step on to the first action to see records move.</source>
        <translation>转换算子只是扩充计划。前进到第一个行动算子，就能看到记录流动。</translation>
    </message>
    <message>
        <source>Showing one of %1 stages:</source>
        <translation>显示 %1 个阶段中的一个：</translation>
    </message>
    <message>
        <source>A large run: counts and bands are exact, but only the first records of each partition are shown.</source>
        <translation>数据量较大：计数和带宽是精确的，但每个分区只显示前几条记录。</translation>
    </message>
    <message>
        <source>A large run: counts and bands are exact, but only some records are shown. Key %1 is being followed.</source>
        <translation>数据量较大：计数和带宽是精确的，但只显示部分记录。正在跟踪键 %1。</translation>
    </message>
    <message>
        <source>Job %1 · %2 shuffled</source>
        <translation>作业 %1 · Shuffle 了 %2</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>no key comes here</source>
        <translation>没有键分到这里</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Partition %1 of %2</source>
        <translation>%2 的分区 %1</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>read no further</source>
        <translation>不再往下读</translation>
    </message>
    <message>
        <source>Any further records of this partition are not read.</source>
        <translation>这个分区后面的记录不会被读取。</translation>
    </message>
    <message>
        <source>+%1 more blocks</source>
        <translation>+%1 个块</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>没有写出</translation>
    </message>
    <message>
        <source>The block that task %1 wrote for partition %2</source>
        <translation>任务 %1 为分区 %2 写的块</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>from P%1</source>
        <translation>来自 P%1</translation>
    </message>
    <message>
        <source>hash of %1: %2</source>
        <translation>%1 的哈希值：%2</translation>
    </message>
    <message>
        <source>no partitions</source>
        <translation>没有分区</translation>
    </message>
    <message>
        <source>All %1 partitions, with %2 so far. Each bar is as tall as the largest partition that it stands for.</source>
        <translation>全部 %1 个分区，目前有 %2。每根柱子的高度是它所代表的最大分区。</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>全部 %1 个</translation>
    </message>
    <message>
        <source>job aborted</source>
        <translation>作业中止</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>One record at a time</source>
        <translation>逐条处理</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>按键处理</translation>
    </message>
    <message>
        <source>Joins and sets</source>
        <translation>连接与集合运算</translation>
    </message>
    <message>
        <source>Partitions and order</source>
        <translation>分区与排序</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>行动算子</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Sources and files</source>
        <translation>数据源与文件</translation>
    </message>
    <message>
        <source>Caching and shared variables</source>
        <translation>缓存与共享变量</translation>
    </message>
</context>
<context>
    <name>GoalRun</name>
    <message>
        <source>The script did not end within %1 seconds.</source>
        <translation>脚本没有在 %1 秒内结束。</translation>
    </message>
</context>
<context>
    <name>JoinArtist</name>
    <message>
        <source>No join yet</source>
        <translation>还没有连接</translation>
    </message>
    <message>
        <source>Step forward until the script has created it.</source>
        <translation>请前进到脚本创建它的那一步。</translation>
    </message>
    <message>
        <source>This script has no join</source>
        <translation>这个脚本没有连接</translation>
    </message>
    <message>
        <source>This view shows join, leftOuterJoin, rightOuterJoin, fullOuterJoin, intersection and cogroup, key by key.</source>
        <translation>此视图逐键展示 join、leftOuterJoin、rightOuterJoin、fullOuterJoin、intersection 和 cogroup。</translation>
    </message>
    <message>
        <source>whole element</source>
        <translation>整个元素</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>left group: %1</source>
        <translation>左组：%1</translation>
    </message>
    <message>
        <source>right group: %1</source>
        <translation>右组：%1</translation>
    </message>
    <message>
        <source>branch taken</source>
        <translation>所走分支</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>结果行</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>没有结果行</translation>
    </message>
    <message>
        <source>not decided yet</source>
        <translation>尚未决定</translation>
    </message>
    <message>
        <source>never asked for</source>
        <translation>从未被请求</translation>
    </message>
    <message>
        <source>not followed further</source>
        <translation>未继续跟踪</translation>
    </message>
    <message>
        <source>left is empty: drop</source>
        <translation>左组为空：丢弃</translation>
    </message>
    <message>
        <source>right is empty: drop</source>
        <translation>右组为空：丢弃</translation>
    </message>
    <message>
        <source>both present: keep it once</source>
        <translation>两边都有：保留一次</translation>
    </message>
    <message>
        <source>one row holds the groups</source>
        <translation>一行包含各组</translation>
    </message>
    <message>
        <source>right is empty: pad with None</source>
        <translation>右组为空：用 None 补位</translation>
    </message>
    <message>
        <source>right is empty: %1 pairs</source>
        <translation>右组为空：%1 对</translation>
    </message>
    <message>
        <source>left is empty: pad with None</source>
        <translation>左组为空：用 None 补位</translation>
    </message>
    <message>
        <source>left is empty: %1 pairs</source>
        <translation>左组为空：%1 对</translation>
    </message>
    <message>
        <source>both present: %1 pairs</source>
        <translation>两边都有：%1 对</translation>
    </message>
    <message>
        <source>Of %1 keys so far, %2 were followed and %3 are shown. Group sizes are exact.</source>
        <translation>目前共 %1 个键，跟踪了 %2 个，显示 %3 个。各组大小是精确的。</translation>
    </message>
    <message>
        <source>Keys %1 to %2 of %3. </source>
        <translation>第 %1 到 %2 个键，共 %3 个。</translation>
    </message>
    <message>
        <source>No record has reached the cogroup.</source>
        <translation>还没有记录到达 cogroup。</translation>
    </message>
    <message>
        <source>No action computes this join, so its groups are never gathered. Add one, such as collect().</source>
        <translation>没有行动算子计算这个连接，所以它的各组从未被收集。请加一个，如 collect()。</translation>
    </message>
    <message>
        <source>Nothing has been gathered yet. Step forward to the stage that computes %1.</source>
        <translation>还没有收集到任何内容。请前进到计算 %1 的阶段。</translation>
    </message>
    <message>
        <source>%1 · rows so far: %2</source>
        <translation>%1 · 目前的行数：%2</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A translation is missing: %1</source>
        <translation>缺少翻译：%1</translation>
    </message>
    <message>
        <source>lesson.yaml has no step &quot;%1&quot;.</source>
        <translation>lesson.yaml 中没有步骤“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不在可选值之中：%2。</translation>
    </message>
    <message>
        <source>The script fails: %1</source>
        <translation>脚本失败：%1</translation>
    </message>
    <message>
        <source>The step says that this script fails, but it runs to its end.</source>
        <translation>这一步声明脚本会失败，但它运行到了结尾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes before &quot;%2&quot;, where the step opens.</source>
        <translation>“%1”早于这一步开始的位置“%2”。</translation>
    </message>
    <message>
        <source>The script has no line %1.</source>
        <translation>脚本没有第 %1 行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is explained as wrong, but it is the run&apos;s answer.</source>
        <translation>“%1”被解释为错误答案，但它正是运行得到的答案。</translation>
    </message>
    <message>
        <source>The solution fails its goal. %1</source>
        <translation>参考答案没有达成目标。%1</translation>
    </message>
    <message>
        <source>The starter already passes the goal.</source>
        <translation>初始代码已经达成了目标。</translation>
    </message>
    <message>
        <source>The solution prints the same on the other data, so printing the answer would pass.</source>
        <translation>参考答案在其他数据上的输出相同，所以直接打印答案也能通过。</translation>
    </message>
    <message>
        <source>The file is missing, or is a link that leads out of its folder.</source>
        <translation>文件不存在，或是指向其目录之外的链接。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 kB.</source>
        <translation>文件太大：上限是 %1 kB。</translation>
    </message>
    <message>
        <source>The course has no folder %1.</source>
        <translation>课程中没有目录 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>There is no lesson here. A lesson is a folder with a lesson.yaml.</source>
        <translation>这里没有课程。一课就是一个含有 lesson.yaml 的目录。</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has brackets or a colon.</source>
        <translation>这里需要文本。如果含有括号或冒号，请加上引号。</translation>
    </message>
    <message>
        <source>This list is too long: the limit is %1 items.</source>
        <translation>列表太长：上限是 %1 项。</translation>
    </message>
    <message>
        <source>This RDD Lab reads lessons of version %1 only.</source>
        <translation>此 RDD Lab 只能读取版本 %1 的课程。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Lines of the form &quot;key: value&quot; are needed here, with the keys: %1.</source>
        <translation>这里需要“键: 值”形式的行，可用的键：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, 0 or more.</source>
        <translation>“%1”必须是大于等于 0 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, with a dash before each item.</source>
        <translation>“%1”必须是列表，每一项前面有一个短横线。</translation>
    </message>
    <message>
        <source>The output lacks “%1”, and has a surplus line “%2”.</source>
        <translation>输出缺少“%1”，又多了一行“%2”。</translation>
    </message>
    <message>
        <source>The output lacks the line “%1”.</source>
        <translation>输出缺少“%1”这一行。</translation>
    </message>
    <message>
        <source>The output has a surplus line “%1”.</source>
        <translation>输出多了一行“%1”。</translation>
    </message>
    <message>
        <source>The lines are right, but their order is not.</source>
        <translation>各行都对，但顺序不对。</translation>
    </message>
    <message>
        <source>This goal is to be reached without %1.</source>
        <translation>这个目标要求不使用 %1。</translation>
    </message>
    <message>
        <source>This goal asks you to use %1 on an RDD.</source>
        <translation>这个目标要求对 RDD 使用 %1。</translation>
    </message>
    <message>
        <source>The output is right, but “%1” is %2, and %3 is enough.</source>
        <translation>输出正确，但“%1”是 %2，而 %3 就够了。</translation>
    </message>
    <message>
        <source>The output is right, but “%1” is %2, and should be %3.</source>
        <translation>输出正确，但“%1”是 %2，应当是 %3。</translation>
    </message>
    <message>
        <source>The given data has been changed. Put its lines back as they were, so that other data can take their place.</source>
        <translation>给定的数据被改动了。请把那几行恢复原样，以便换上其他数据。</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution fails: %1</source>
        <translation>本课的参考答案运行失败：%1</translation>
    </message>
    <message>
        <source>It works on the given data, but not on other data. %1
That data:
%2</source>
        <translation>在给定的数据上正确，但换了数据就不对。%1
那份数据：
%2</translation>
    </message>
    <message>
        <source>%1 must have 1 to %2 partitions to choose from.</source>
        <translation>%1 必须有 1 到 %2 个分区可供选择。</translation>
    </message>
    <message>
        <source>There must be 1 to %1 records to drag.</source>
        <translation>可拖动的记录必须有 1 到 %1 条。</translation>
    </message>
    <message>
        <source>%1 never reaches %2.</source>
        <translation>%1 从未到达 %2。</translation>
    </message>
    <message>
        <source>The run&apos;s answer, &quot;%1&quot;, is not a number.</source>
        <translation>运行得到的答案“%1”不是数。</translation>
    </message>
    <message>
        <source>The run&apos;s answer, &quot;%1&quot;, is not among the options.</source>
        <translation>运行得到的答案“%1”不在选项中。</translation>
    </message>
    <message>
        <source>These go elsewhere: %1</source>
        <translation>这些应当去别处：%1</translation>
    </message>
    <message>
        <source>The answer is a number, such as 3.</source>
        <translation>答案是一个数，如 3。</translation>
    </message>
    <message>
        <source>The run never reaches &quot;%1&quot;.</source>
        <translation>运行从未到达“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a moment, and has no value.</source>
        <translation>“%1”是一个时刻，没有值。</translation>
    </message>
    <message>
        <source>The script has no RDD named %1.</source>
        <translation>脚本中没有名为 %1 的 RDD。</translation>
    </message>
    <message>
        <source>The run is too large to follow every record. Use less data.</source>
        <translation>数据量太大，无法跟踪每条记录。请减少数据。</translation>
    </message>
    <message>
        <source>Executor %1 cannot be lost then: it must exist, and a task must follow.</source>
        <translation>那时无法让 Executor %1 丢失：它必须存在，而且之后还要有任务。</translation>
    </message>
    <message>
        <source>A goal needs its data under &quot;given&quot;, and 1 to %1 other versions of it under &quot;other&quot;.</source>
        <translation>目标需要在“given”下给出数据，并在“other”下给出 1 到 %1 份其他数据。</translation>
    </message>
    <message>
        <source>&quot;options&quot; needs two or more items, all different.</source>
        <translation>“options”需要两个或更多互不相同的选项。</translation>
    </message>
    <message>
        <source>A step has only one of: %1.</source>
        <translation>一个步骤只能有以下之一：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the form: %2</source>
        <translation>“%1”不符合这种形式：%2</translation>
    </message>
    <message>
        <source>This step has no text. Add &quot;## Title {#%1}&quot; to en.md, or to the file of your language.</source>
        <translation>这一步没有正文。请在 en.md 或你所用语言的文件中加上“## 标题 {#%1}”。</translation>
    </message>
    <message>
        <source>Each item under &quot;%1&quot; needs a key of its own, as in &quot;- `3`: text&quot;.</source>
        <translation>“%1”下的每一项都需要自己的键，如“- `3`: 文本”。</translation>
    </message>
    <message>
        <source>The file must begin with &quot;# The lesson&apos;s title&quot;.</source>
        <translation>文件必须以“# 课程标题”开头。</translation>
    </message>
    <message>
        <source>A step begins with &quot;## Title {#id}&quot;, where id is the one in lesson.yaml.</source>
        <translation>一个步骤以“## 标题 {#id}”开头，其中 id 与 lesson.yaml 中的一致。</translation>
    </message>
    <message>
        <source>Name an RDD: &quot;%1 of NAME&quot;.</source>
        <translation>请指定 RDD：“%1 of NAME”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a moment. A moment is like &quot;%2&quot;.</source>
        <translation>“%1”不是一个时刻。时刻的写法如“%2”。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This Option is None. Use getOrElse, or match on Some and None.</source>
        <translation>这个 Option 是 None。请使用 getOrElse，或对 Some 和 None 做模式匹配。</translation>
    </message>
    <message>
        <source>A BigInt or BigDecimal can have at most 200,000 digits here.</source>
        <translation>在这里 BigInt 或 BigDecimal 最多有 200,000 位。</translation>
    </message>
    <message>
        <source>modPow does not support a negative exponent here.</source>
        <translation>在这里 modPow 不支持负指数。</translation>
    </message>
    <message>
        <source>The format %1 is not supported.</source>
        <translation>不支持格式 %1。</translation>
    </message>
    <message>
        <source>To print a percent sign, write it twice.</source>
        <translation>要打印百分号，请写两次。</translation>
    </message>
    <message>
        <source>The d format takes a whole number, f a Double, and s anything.</source>
        <translation>格式 d 接受整数，f 接受 Double，s 接受任何值。</translation>
    </message>
    <message>
        <source>This text is not a number of that type. Filter out a header line, trim spaces, or use toIntOption or toDoubleOption.</source>
        <translation>这段文本不是该类型的数。请过滤掉表头行、去掉空格，或使用 toIntOption 或 toDoubleOption。</translation>
    </message>
    <message>
        <source>This text is read as a regular expression. To mean a symbol itself, put two backslashes before it.</source>
        <translation>这段文本会被当作正则表达式。要表示符号本身，请在它前面加两个反斜杠。</translation>
    </message>
    <message>
        <source>The character set %1 is not supported.</source>
        <translation>不支持字符集 %1。</translation>
    </message>
    <message>
        <source>Use UTF-8.</source>
        <translation>请使用 UTF-8。</translation>
    </message>
    <message>
        <source>The letter %1 in a date pattern is not supported.</source>
        <translation>不支持日期模式中的字母 %1。</translation>
    </message>
    <message>
        <source>getActualMaximum takes only DAY_OF_MONTH or DAY_OF_YEAR here.</source>
        <translation>在这里 getActualMaximum 只接受 DAY_OF_MONTH 或 DAY_OF_YEAR。</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>The run was interrupted.</source>
        <translation>运行被中断。</translation>
    </message>
    <message>
        <source>The script passed the memory limit of %1 MB.</source>
        <translation>脚本超过了 %1 MB 的内存上限。</translation>
    </message>
    <message>
        <source>Look for a collection or string that grows without end, or use less data.</source>
        <translation>请检查是否有无限增长的集合或字符串，或减少数据。</translation>
    </message>
    <message>
        <source>rddlab failed while running this script. The fault is in rddlab.</source>
        <translation>rddlab 在运行这个脚本时出错了。这是 rddlab 的问题。</translation>
    </message>
    <message>
        <source>Please report it, with the script.</source>
        <translation>请连同脚本一起报告。</translation>
    </message>
</context>
<context>
    <name>LineageArtist</name>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Its results already exist, so Spark does not run it again.</source>
        <translation>它的结果已经存在，所以 Spark 不再运行它。</translation>
    </message>
    <message>
        <source>A stage runs without a shuffle inside it: one task for each partition.</source>
        <translation>阶段内部没有 Shuffle：每个分区一个任务。</translation>
    </message>
    <message>
        <source>One call of %1 creates %2 RDDs.</source>
        <translation>调用一次 %1 会创建 %2 个 RDD。</translation>
    </message>
    <message>
        <source>to cache</source>
        <translation>待缓存</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>cached %1</source>
        <translation>已缓存 %1</translation>
    </message>
    <message>
        <source>Only a plan until an action</source>
        <translation>行动算子之前只是计划</translation>
    </message>
    <message>
        <source>%1 · other RDDs not shown: %2</source>
        <translation>%1 · 未显示的其他 RDD：%2 个</translation>
    </message>
</context>
<context>
    <name>LineageWords</name>
    <message>
        <source>shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>This script creates no RDD</source>
        <translation>这个脚本没有创建 RDD</translation>
    </message>
    <message>
        <source>Start one with sc.parallelize or sc.textFile.</source>
        <translation>请用 sc.parallelize 或 sc.textFile 创建一个。</translation>
    </message>
    <message>
        <source>No RDD yet</source>
        <translation>还没有 RDD</translation>
    </message>
    <message>
        <source>Step forward: each transformation adds to the lineage, and nothing is computed until an action.</source>
        <translation>请前进：每个转换算子都会扩充血缘，行动算子之前什么都不计算。</translation>
    </message>
    <message>
        <source>1 RDD</source>
        <translation>1 个 RDD</translation>
    </message>
    <message>
        <source>%1 RDDs</source>
        <translation>%1 个 RDD</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>%1 more stages</source>
        <translation>另外 %1 个阶段</translation>
    </message>
    <message>
        <source>%1 more RDDs</source>
        <translation>另外 %1 个 RDD</translation>
    </message>
    <message>
        <source>1 partition</source>
        <translation>1 个分区</translation>
    </message>
    <message>
        <source>%1 partitions</source>
        <translation>%1 个分区</translation>
    </message>
    <message>
        <source>no partitioner</source>
        <translation>没有分区器</translation>
    </message>
    <message>
        <source>Job %1 · %2</source>
        <translation>作业 %1 · %2</translation>
    </message>
    <message>
        <source>Job %1 · %2, line %3</source>
        <translation>作业 %1 · %2，第 %3 行</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>task %1 of %2</source>
        <translation>任务 %1/%2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>done again</source>
        <translation>再次完成</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 is not shuffled: it already has %2.</source>
        <translation>%1 不需要 Shuffle：它已经有 %2。</translation>
    </message>
    <message>
        <source>%1 is shuffled: it has no partitioner.</source>
        <translation>%1 需要 Shuffle：它没有分区器。</translation>
    </message>
    <message>
        <source>%1 is shuffled: its records get new keys.</source>
        <translation>%1 需要 Shuffle：它的记录换了新的键。</translation>
    </message>
    <message>
        <source>%1 is shuffled: it has %2, not %3.</source>
        <translation>%1 需要 Shuffle：它的分区器是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 is shuffled: this operator always shuffles.</source>
        <translation>%1 需要 Shuffle：这个算子总是 Shuffle。</translation>
    </message>
    <message>
        <source>%1 is read in place, by a narrow dependency.</source>
        <translation>%1 通过窄依赖就地读取。</translation>
    </message>
</context>
<context>
    <name>MarkdownLabel</name>
    <message>
        <source>Open this address in your browser?</source>
        <translation>要在浏览器中打开这个地址吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1 defines %2, where the lineage begins; nothing is read until an action needs it.</source>
        <translation>%1 定义了 %2，血缘从这里开始；行动算子需要之前什么都不会读取。</translation>
    </message>
    <message>
        <source>%1 defines %2, which will shuffle only the input that lacks its partitioner; no record moves yet.</source>
        <translation>%1 定义了 %2，它只会对缺少其分区器的那个输入做 Shuffle；现在还没有记录移动。</translation>
    </message>
    <message>
        <source>%1 defines %2, which will shuffle each of its inputs; no record moves yet.</source>
        <translation>%1 定义了 %2，它的每个输入都要 Shuffle（宽依赖）；现在还没有记录移动。</translation>
    </message>
    <message>
        <source>%1 defines %2, which will need a shuffle; no record moves yet.</source>
        <translation>%1 定义了 %2，它需要 Shuffle（宽依赖）；现在还没有记录移动。</translation>
    </message>
    <message>
        <source>%1 defines %2 with no shuffle, since the keys are already in the right partitions.</source>
        <translation>%1 定义了 %2，不需要 Shuffle，因为键已经在正确的分区中。</translation>
    </message>
    <message>
        <source>%1 defines %2 with a narrow dependency; it is only a plan, and no record moves yet.</source>
        <translation>%1 以窄依赖定义了 %2；这只是计划，还没有记录移动。</translation>
    </message>
    <message>
        <source>an empty line</source>
        <translation>一个空行</translation>
    </message>
    <message>
        <source>The driver prints %1.</source>
        <translation>Driver 打印 %1。</translation>
    </message>
    <message>
        <source>Task %1 prints %2; on a cluster this would go to the executor&apos;s log, not to the driver.</source>
        <translation>任务 %1 打印 %2；在集群上这会写入 Executor 的日志，而不会出现在 Driver 上。</translation>
    </message>
    <message>
        <source>the accumulator</source>
        <translation>累加器</translation>
    </message>
    <message>
        <source>%1 now names RDD %2; a name holds the plan, not the records.</source>
        <translation>%1 现在指向 RDD %2；名字保存的是计划，而不是记录。</translation>
    </message>
    <message>
        <source>From now on %1 is to be cached; nothing is stored until a task computes it.</source>
        <translation>从现在起 %1 将被缓存；在任务算出它之前不会保存任何内容。</translation>
    </message>
    <message>
        <source>The cached partitions of %1 are dropped, and would be computed again.</source>
        <translation>%1 已缓存的分区被丢弃，再用到时要重新计算。</translation>
    </message>
    <message>
        <source>The checkpoint of %1 is saved, and replaces its parents in the lineage.</source>
        <translation>%1 的检查点已保存，并在血缘中取代了它的父 RDD。</translation>
    </message>
    <message>
        <source>spark-shell would show %1.</source>
        <translation>spark-shell 会显示 %1。</translation>
    </message>
    <message>
        <source>%1 is written to the folder %2.</source>
        <translation>%1 被写入目录 %2。</translation>
    </message>
    <message>
        <source>The driver starts from the zero, %1, too: it is used once more than there are partitions.</source>
        <translation>Driver 也从初始值 %1 开始：它被使用的次数比分区数多一次。</translation>
    </message>
    <message>
        <source>Task %1 starts from its own copy of the zero, %2.</source>
        <translation>任务 %1 从自己那份初始值 %2 开始。</translation>
    </message>
    <message>
        <source>The driver takes in the result of task %1, and now has %2.</source>
        <translation>Driver 并入任务 %1 的结果，现在得到 %2。</translation>
    </message>
    <message>
        <source>Partition %1 of %2 is complete, and is stored in the executor&apos;s cache.</source>
        <translation>%2 的分区 %1 已算完，存入 Executor 的缓存。</translation>
    </message>
    <message>
        <source>Partition %1 of %2 is found in the cache, so nothing before it is computed.</source>
        <translation>在缓存中找到了 %2 的分区 %1，所以它之前的部分都不用计算。</translation>
    </message>
    <message>
        <source>The driver broadcasts %1: each executor will fetch one copy, which its tasks share.</source>
        <translation>Driver 广播 %1：每个 Executor 会取一份，由它的任务共用。</translation>
    </message>
    <message>
        <source>Task %1 reads its executor&apos;s copy of %2.</source>
        <translation>任务 %1 读取所在 Executor 的那份 %2。</translation>
    </message>
    <message>
        <source>The driver adds task %1&apos;s part, %2, to %3, which is now %4.</source>
        <translation>Driver 把任务 %1 的部分 %2 加到 %3 上，现在是 %4。</translation>
    </message>
    <message>
        <source>Task %1 changes its own copy of %2; the driver&apos;s stays as it was.</source>
        <translation>任务 %1 修改了自己那份 %2；Driver 上的那份保持不变。</translation>
    </message>
    <message>
        <source>The driver reaches line %1.</source>
        <translation>Driver 运行到第 %1 行。</translation>
    </message>
    <message>
        <source>%1 starts in partition %2 of %3.</source>
        <translation>%1 起始于 %3 的分区 %2。</translation>
    </message>
    <message>
        <source>%1 comes from records that were not followed.</source>
        <translation>%1 来自未被跟踪的记录。</translation>
    </message>
    <message>
        <source>%1 comes from at least %2 (%3); not all were followed.</source>
        <translation>%1 至少来自 %2（%3）；并非全部都被跟踪。</translation>
    </message>
    <message>
        <source>%1 was made after pulling %2 (%3); a function of a whole partition may have used others.</source>
        <translation>%1 是在拉取 %2（%3）之后产生的；处理整个分区的函数可能还用到了其他记录。</translation>
    </message>
    <message>
        <source>%1 comes from %2 (%3).</source>
        <translation>%1 来自 %2（%3）。</translation>
    </message>
    <message>
        <source>a record</source>
        <translation>一条记录</translation>
    </message>
    <message>
        <source>the %1 RDD</source>
        <translation>%1 的 RDD</translation>
    </message>
    <message>
        <source>no records</source>
        <translation>0 条记录</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 条记录</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>Nothing has run.</source>
        <translation>还没有运行任何内容。</translation>
    </message>
    <message>
        <source>The driver is about to run the script, line by line.</source>
        <translation>Driver 即将逐行运行脚本。</translation>
    </message>
    <message>
        <source>%1 tasks of stage %2 start at once, one to a core, since local[%3] has %3 cores.</source>
        <translation>阶段 %2 的 %1 个任务同时开始，每个核一个，因为 local[%3] 有 %3 个核。</translation>
    </message>
    <message>
        <source>%1 tasks work at once. In task %2: %3</source>
        <translation>%1 个任务同时工作。在任务 %2 中：%3</translation>
    </message>
    <message>
        <source>%1 It goes no further: %2</source>
        <translation>%1 它到此为止：%2</translation>
    </message>
    <message>
        <source>a null key → partition 0</source>
        <translation>null 键 → 分区 0</translation>
    </message>
    <message>
        <source>%1.hashCode = %2, and %2 mod %3 = %4 → partition %4</source>
        <translation>%1.hashCode = %2，%2 mod %3 = %4 → 分区 %4</translation>
    </message>
    <message>
        <source>getPartition(%1) = %2 → partition %2</source>
        <translation>getPartition(%1) = %2 → 分区 %2</translation>
    </message>
    <message>
        <source>there is only one range → partition 0</source>
        <translation>只有一个范围 → 分区 0</translation>
    </message>
    <message>
        <source>%1 → partition %2</source>
        <translation>%1 → 分区 %2</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>the left group</source>
        <translation>左组</translation>
    </message>
    <message>
        <source>the right group</source>
        <translation>右组</translation>
    </message>
    <message>
        <source>%1 has read all its input, and hands on key %2 with %3 on the left and %4 on the right.</source>
        <translation>%1 已读完所有输入，交出键 %2，左边是 %3，右边是 %4。</translation>
    </message>
    <message>
        <source>%1 has read all its input, and hands on the finished group %2.</source>
        <translation>%1 已读完所有输入，交出完整的分组 %2。</translation>
    </message>
    <message>
        <source>%1 pairs %2 from the left with %3 from the right, giving the row %4.</source>
        <translation>%1 把左边的 %2 与右边的 %3 配对，得到 %4 这一行。</translation>
    </message>
    <message>
        <source>%1 gives the row %2.</source>
        <translation>%1 得到 %2 这一行。</translation>
    </message>
    <message>
        <source>Key %1 has nothing on the right, so %2 puts None there, giving the row %3.</source>
        <translation>键 %1 的右边为空，所以 %2 用 None 补位，得到 %3 这一行。</translation>
    </message>
    <message>
        <source>Key %1 has nothing on the left, so %2 puts None there, giving the row %3.</source>
        <translation>键 %1 的左边为空，所以 %2 用 None 补位，得到 %3 这一行。</translation>
    </message>
    <message>
        <source>Key %1 has nothing on the left, so %2 gives no row for it.</source>
        <translation>键 %1 的左边为空，所以 %2 不为它产生任何行。</translation>
    </message>
    <message>
        <source>Key %1 has nothing on the right, so %2 gives no row for it.</source>
        <translation>键 %1 的右边为空，所以 %2 不为它产生任何行。</translation>
    </message>
    <message>
        <source>%1 drops %2, for which its test is false.</source>
        <translation>%1 丢弃 %2，因为判断结果为 false。</translation>
    </message>
    <message>
        <source>%1 drops %2, because %3 is false for it.</source>
        <translation>%1 丢弃 %2，因为 %3 对它为 false。</translation>
    </message>
    <message>
        <source>%1 gets an empty result for %2, so nothing comes out for it.</source>
        <translation>%1 对 %2 得到空结果，所以它没有任何输出。</translation>
    </message>
    <message>
        <source>%1 leaves out %2 by the luck of the draw.</source>
        <translation>%1 没有抽中 %2。</translation>
    </message>
    <message>
        <source>%1 removes %2, because the right side has its key too.</source>
        <translation>%1 去掉 %2，因为右边也有它的键。</translation>
    </message>
    <message>
        <source>%1 is on the right side of %2, so it only removes its key from the left.</source>
        <translation>%1 在 %2 的右边，所以它只是把自己的键从左边去掉。</translation>
    </message>
    <message>
        <source>With the records that are not shown, %1 has become %2.</source>
        <translation>算上未显示的记录，%1 变成了 %2。</translation>
    </message>
    <message>
        <source>%1 takes in %2, and the running value of task %3 is now %4.</source>
        <translation>%1 并入 %2，任务 %3 的当前值变为 %4。</translation>
    </message>
    <message>
        <source>%1 is this task&apos;s first record with key %2, so the key&apos;s running value starts as %3.</source>
        <translation>%1 是这个任务中键 %2 的第一条记录，所以该键的当前值从 %3 开始。</translation>
    </message>
    <message>
        <source>%1 is the first with key %2 to reach this partition, so the key&apos;s value starts as %3.</source>
        <translation>%1 是第一条到达这个分区的键为 %2 的记录，所以该键的值从 %3 开始。</translation>
    </message>
    <message>
        <source>Before the shuffle, %1 is combined with the %2 that this task has for key %3, giving %4.</source>
        <translation>Shuffle 之前，%1 与这个任务中键 %3 已有的 %2 合并，得到 %4。</translation>
    </message>
    <message>
        <source>%1 is merged with the %2 that this partition has for key %3, giving %4.</source>
        <translation>%1 与这个分区中键 %3 已有的 %2 合并，得到 %4。</translation>
    </message>
    <message>
        <source>%1 adds %2 to this task&apos;s result, which goes to the driver when the task ends.</source>
        <translation>%1 把 %2 加入这个任务的结果，任务结束时结果会发给 Driver。</translation>
    </message>
    <message>
        <source>%1 counts %2 and lets it go, which makes %3 in this partition.</source>
        <translation>%1 对 %2 计数后就把它丢开，这个分区已数到 %3。</translation>
    </message>
    <message>
        <source>%1 writes %2 to this partition&apos;s file.</source>
        <translation>%1 把 %2 写入这个分区的文件。</translation>
    </message>
    <message>
        <source>The count and sample, %1, become this task&apos;s result.</source>
        <translation>计数和抽样 %1 成为这个任务的结果。</translation>
    </message>
    <message>
        <source>%1 is handed to %2, on the executor.</source>
        <translation>%1 在 Executor 上被交给 %2。</translation>
    </message>
    <message>
        <source>hasNext is called on %1, which can only answer by looking ahead for a record to keep.</source>
        <translation>对 %1 调用 hasNext，它必须向前查找一条要保留的记录才能回答。</translation>
    </message>
    <message>
        <source>hasNext is called on %1, which asks its inner iterator first, and its parent if that is used up.</source>
        <translation>对 %1 调用 hasNext，它先问内层迭代器，用完了再问父迭代器。</translation>
    </message>
    <message>
        <source>hasNext is called on %1: is there another record?</source>
        <translation>对 %1 调用 hasNext：还有记录吗？</translation>
    </message>
    <message>
        <source>%1 answers true: it has another record.</source>
        <translation>%1 回答 true：还有记录。</translation>
    </message>
    <message>
        <source>%1 answers false: its partition is used up.</source>
        <translation>%1 回答 false：它的分区已经读完。</translation>
    </message>
    <message>
        <source>next() is called on %1, to pull one record.</source>
        <translation>对 %1 调用 next()，拉取一条记录。</translation>
    </message>
    <message>
        <source>its function</source>
        <translation>它的函数</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3.</source>
        <translation>%1 对 %3 调用 %2。</translation>
    </message>
    <message>
        <source>The test is true for %1, so %2 holds it until next() is called.</source>
        <translation>判断对 %1 为 true，所以 %2 先留住它，等待 next() 被调用。</translation>
    </message>
    <message>
        <source>The test is false for %1, so %2 must look further.</source>
        <translation>判断对 %1 为 false，所以 %2 必须继续往下找。</translation>
    </message>
    <message>
        <source>For %1 the function returns %2, which becomes the inner iterator of %3.</source>
        <translation>函数对 %1 返回 %2，它成为 %3 的内层迭代器。</translation>
    </message>
    <message>
        <source>For %1 the function of %2 returns %3.</source>
        <translation>%2 的函数对 %1 返回 %3。</translation>
    </message>
    <message>
        <source>%1 is read from the cached partition %2 of %3.</source>
        <translation>从 %3 已缓存的分区 %2 中读出 %1。</translation>
    </message>
    <message>
        <source>The task reads %1 from partition %2 of %3.</source>
        <translation>任务从 %3 的分区 %2 中读出 %1。</translation>
    </message>
    <message>
        <source>%1 passes on %2, which looks just as it did.</source>
        <translation>%1 交出 %2，它看起来和原来一样。</translation>
    </message>
    <message>
        <source>%1 turns %2 into %3.</source>
        <translation>%1 把 %2 变成 %3。</translation>
    </message>
    <message>
        <source>%1 keeps %2 and passes it on.</source>
        <translation>%1 保留 %2 并把它传下去。</translation>
    </message>
    <message>
        <source>%1 hands on %2, from what its function made of %3.</source>
        <translation>%1 交出 %2，它来自函数对 %3 的结果。</translation>
    </message>
    <message>
        <source>The task counts this partition&apos;s keys and keeps a sample of them: %1.</source>
        <translation>任务统计这个分区的键，并保留一份抽样：%1。</translation>
    </message>
    <message>
        <source>%1, which is given the whole partition as an iterator, hands on %2.</source>
        <translation>%1 以迭代器的形式得到整个分区，交出 %2。</translation>
    </message>
    <message>
        <source>Partition %1 has fetched and sorted all its records; the next in order is %2.</source>
        <translation>分区 %1 已拉取并排好了所有记录；按顺序下一条是 %2。</translation>
    </message>
    <message>
        <source>Partition %1 fetches %2 from its shuffle block and passes it on unchanged.</source>
        <translation>分区 %1 从 Shuffle 块中拉取 %2，并原样传下去。</translation>
    </message>
    <message>
        <source>%1 has read all its input, so %2 is final, and is handed on.</source>
        <translation>%1 已读完所有输入，所以 %2 是最终结果，被交给下游。</translation>
    </message>
    <message>
        <source>%1 hands on %2, whose key the right side does not have.</source>
        <translation>%1 交出 %2，右边没有它的键。</translation>
    </message>
    <message>
        <source>%1 passes on %2 unchanged.</source>
        <translation>%1 原样传递 %2。</translation>
    </message>
    <message>
        <source>%1 passes %2 from partition %3 of %4 into its own partition %5, within the same task.</source>
        <translation>%1 在同一个任务中，把 %2 从 %4 的分区 %3 传到自己的分区 %5。</translation>
    </message>
    <message>
        <source>%1 pairs %2 with %3, giving %4.</source>
        <translation>%1 把 %2 与 %3 配对，得到 %4。</translation>
    </message>
    <message>
        <source>%1 is written to a shuffle block: %2.</source>
        <translation>%1 被写入 Shuffle 块：%2。</translation>
    </message>
    <message>
        <source>%1 is fetched from the block that task %2 of the map stage wrote for this partition.</source>
        <translation>从 map 阶段的任务 %2 为这个分区写的块中拉取 %1。</translation>
    </message>
    <message>
        <source>%1 is fetched from its shuffle block, and joins %2 of key %3.</source>
        <translation>从 Shuffle 块中拉取 %1，加入键 %3 的%2。</translation>
    </message>
    <message>
        <source>%1 is already in the right partition, and joins %2 of key %3 with no shuffle.</source>
        <translation>%1 已经在正确的分区中，不经 Shuffle 就加入键 %3 的%2。</translation>
    </message>
    <message>
        <source>%1 is no action, yet it starts job %2: it samples the keys to choose each partition&apos;s range.</source>
        <translation>%1 不是行动算子，却启动了作业 %2：它要对键抽样，以确定每个分区的范围。</translation>
    </message>
    <message>
        <source>zipWithIndex is no action, yet it starts job %1 to learn where each partition&apos;s indexes begin.</source>
        <translation>zipWithIndex 不是行动算子，却启动了作业 %1，以得知每个分区的下标从哪里开始。</translation>
    </message>
    <message>
        <source>%1 has not found enough yet, so it starts job %2 on further partitions.</source>
        <translation>%1 还没有取够，所以在更多分区上启动作业 %2。</translation>
    </message>
    <message>
        <source>%1 starts job %2, which has no stages, since the RDD has no partitions.</source>
        <translation>%1 启动作业 %2；RDD 没有分区，所以它没有阶段。</translation>
    </message>
    <message>
        <source>The action %1 starts job %2; with no shuffle in its lineage, it has one stage.</source>
        <translation>行动算子 %1 启动作业 %2；血缘中没有 Shuffle，所以只有一个阶段。</translation>
    </message>
    <message>
        <source>The action %1 starts job %2, which is cut at each shuffle into %3 stages.</source>
        <translation>行动算子 %1 启动作业 %2，它在每个 Shuffle 处被切开，共 %3 个阶段。</translation>
    </message>
    <message>
        <source>Job %1 is aborted, and %2 throws an exception on the driver.</source>
        <translation>作业 %1 中止，%2 在 Driver 上抛出异常。</translation>
    </message>
    <message>
        <source>Job %1 is done: the driver has its sample of the keys, and nothing is sorted yet.</source>
        <translation>作业 %1 完成：Driver 得到了键的抽样，但还没有排序。</translation>
    </message>
    <message>
        <source>Job %1 is done: %2 did its work on the executors, and no records come back to the driver.</source>
        <translation>作业 %1 完成：%2 的工作都在 Executor 上完成，没有记录返回 Driver。</translation>
    </message>
    <message>
        <source>Job %1 is done, and the driver has the results of its tasks.</source>
        <translation>作业 %1 完成，Driver 得到了各任务的结果。</translation>
    </message>
    <message>
        <source>Job %1 is done, and %2 returns %3 to the driver.</source>
        <translation>作业 %1 完成，%2 向 Driver 返回 %3。</translation>
    </message>
    <message>
        <source>Stage %1 runs again, for just the partitions whose output is missing.</source>
        <translation>阶段 %1 再次运行，只计算输出已丢失的分区。</translation>
    </message>
    <message>
        <source>Stage %1 starts: each task computes one partition of %2 and writes it out for the shuffle into %3.</source>
        <translation>阶段 %1 开始：每个任务计算 %2 的一个分区，并为通往 %3 的 Shuffle 写出数据。</translation>
    </message>
    <message>
        <source>Stage %1, the result stage, starts: each task computes one partition of %2 for %3.</source>
        <translation>结果阶段（阶段 %1）开始：每个任务为 %3 计算 %2 的一个分区。</translation>
    </message>
    <message>
        <source>Stage %1 fails with its task, and its other tasks are cancelled.</source>
        <translation>阶段 %1 随它的任务一起失败，其他任务被取消。</translation>
    </message>
    <message>
        <source>Stage %1 stops until what was lost has been computed again.</source>
        <translation>阶段 %1 暂停，等待丢失的部分重新算出。</translation>
    </message>
    <message>
        <source>Stage %1 is done: all of its tasks have reported to the driver.</source>
        <translation>阶段 %1 完成：所有任务都已向 Driver 汇报。</translation>
    </message>
    <message>
        <source>Stage %1 is done: it wrote %2 to shuffle files, which stay on the executors&apos; disks.</source>
        <translation>阶段 %1 完成：它把 %2 写入了 Shuffle 文件，这些文件留在 Executor 的磁盘上。</translation>
    </message>
    <message>
        <source>Task %1 has failed, and whatever it computed is thrown away.</source>
        <translation>任务 %1 失败了，它算出的内容全部作废。</translation>
    </message>
    <message>
        <source>Task %1 is done: its partition is empty, so it wrote nothing.</source>
        <translation>任务 %1 完成：它的分区是空的，所以什么也没写。</translation>
    </message>
    <message>
        <source>Task %1 is done: combining on the map side turned %2 into %3 to shuffle.</source>
        <translation>任务 %1 完成：map 端合并把 %2 变成了 %3，再参加 Shuffle。</translation>
    </message>
    <message>
        <source>Task %1 is done: it wrote %2 into one shuffle block.</source>
        <translation>任务 %1 完成：它把 %2 写入了一个 Shuffle 块。</translation>
    </message>
    <message>
        <source>Task %1 is done: it wrote %2 into %3 shuffle blocks.</source>
        <translation>任务 %1 完成：它把 %2 写入了 %3 个 Shuffle 块。</translation>
    </message>
    <message>
        <source>Task %1 stops after %2: %3 asks for no more, so no more is computed.</source>
        <translation>任务 %1 在 %2 之后停止：%3 不再索要，所以不再计算。</translation>
    </message>
    <message>
        <source>Task %1 is done, and sends %2 to the driver.</source>
        <translation>任务 %1 完成，把 %2 发给 Driver。</translation>
    </message>
    <message>
        <source>Task %1 is done, and sends the driver only its count, %2.</source>
        <translation>任务 %1 完成，只把计数 %2 发给 Driver。</translation>
    </message>
    <message>
        <source>Task %1 is done with %2, and sends the driver only its partial result.</source>
        <translation>任务 %1 处理完 %2，只把部分结果发给 Driver。</translation>
    </message>
    <message>
        <source>Task %1 is done, and sends the driver its sample of keys.</source>
        <translation>任务 %1 完成，把键的抽样发给 Driver。</translation>
    </message>
    <message>
        <source>Task %1 is done: it wrote %2 to its own file.</source>
        <translation>任务 %1 完成：它把 %2 写入了自己的文件。</translation>
    </message>
    <message>
        <source>Task %1 is done: it handed %2 to %3.</source>
        <translation>任务 %1 完成：它把 %2 交给了 %3。</translation>
    </message>
    <message>
        <source>Task %1 fails with %2.</source>
        <translation>任务 %1 失败：%2。</translation>
    </message>
    <message>
        <source>Task %1 fails in %2 on %3, with %4.</source>
        <translation>任务 %1 在 %2 中处理 %3 时失败：%4。</translation>
    </message>
    <message>
        <source>Stage %1 is skipped, which is no failure: its shuffle files are still there from before.</source>
        <translation>阶段 %1 被跳过，这不是失败：它之前写的 Shuffle 文件还在。</translation>
    </message>
    <message>
        <source>Stage %1 is skipped, which is no failure: this job does not need its output.</source>
        <translation>阶段 %1 被跳过，这不是失败：这个作业不需要它的输出。</translation>
    </message>
    <message>
        <source>Task %1 of stage %2 starts on executor %3, to compute partition %1 of %4.</source>
        <translation>阶段 %2 的任务 %1 在 Executor %3 上开始，计算 %4 的分区 %1。</translation>
    </message>
    <message>
        <source>Executor %1 is lost with what it held (cached partitions: %2, map outputs: %3); the lineage can rebuild them.</source>
        <translation>Executor %1 连同它保存的内容一起丢失（缓存分区：%2 个，map 输出：%3 个）；可以按血缘重建。</translation>
    </message>
    <message>
        <source>Task %1 goes on through the rest of its partition: every record is counted, but not all are shown.</source>
        <translation>任务 %1 继续处理分区中余下的记录：每条都会计数，但不全部显示。</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Nothing is printed yet.</source>
        <translation>还没有打印任何内容。</translation>
    </message>
    <message>
        <source>This run prints nothing.</source>
        <translation>这次运行没有打印任何内容。</translation>
    </message>
    <message>
        <source>Nothing was printed before the error.</source>
        <translation>出错之前没有打印任何内容。</translation>
    </message>
</context>
<context>
    <name>PartitionFacts</name>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>未计算</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>计算中</translation>
    </message>
    <message>
        <source>partly read</source>
        <translation>读了一部分</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>已计算</translation>
    </message>
    <message>
        <source>%1 has no partitions at all.</source>
        <translation>%1 没有任何分区。</translation>
    </message>
    <message>
        <source>Nothing of %1 has been computed yet. An RDD is a recipe: its records appear only when an action&apos;s tasks ask for them.</source>
        <translation>%1 还没有被计算。RDD 是一份计算方案：只有行动算子的任务索要时，它的记录才会出现。</translation>
    </message>
    <message>
        <source>Counts are exact. Of %1 records, %2 were followed and are shown.</source>
        <translation>计数是精确的。%1 条记录中，跟踪并显示了 %2 条。</translation>
    </message>
    <message>
        <source>Cached partitions stay on their executors, so later jobs read them instead of computing them.</source>
        <translation>缓存的分区留在各自的 Executor 上，之后的作业直接读取而不必重新计算。</translation>
    </message>
    <message>
        <source>These are the records that tasks have computed so far. Spark does not keep them unless %1 is cached.</source>
        <translation>这些是任务目前算出的记录。除非缓存 %1，否则 Spark 不会保留它们。</translation>
    </message>
    <message>
        <source>No RDD exists yet.</source>
        <translation>还没有 RDD。</translation>
    </message>
</context>
<context>
    <name>PartitionsArtist</name>
    <message>
        <source>Records so far: %1</source>
        <translation>目前的记录数：%1</translation>
    </message>
    <message>
        <source>Partition %1: %2. Records: %3</source>
        <translation>分区 %1：%2。记录数：%3</translation>
    </message>
    <message>
        <source>records in each partition</source>
        <translation>各分区的记录数</translation>
    </message>
</context>
<context>
    <name>PipelineArtist</name>
    <message>
        <source>Stage %1 · the task for partition %2</source>
        <translation>阶段 %1 · 分区 %2 的任务</translation>
    </message>
    <message>
        <source>No task runs in this script</source>
        <translation>这个脚本没有运行任何任务</translation>
    </message>
    <message>
        <source>Transformations only build the lineage. Add an action, such as collect() or foreach(println).</source>
        <translation>转换算子只是构建血缘。请加上行动算子，如 collect() 或 foreach(println)。</translation>
    </message>
    <message>
        <source>No task has started yet</source>
        <translation>还没有任务开始</translation>
    </message>
    <message>
        <source>Once an action starts a job, each task pulls records through a chain of iterators, one at a time.</source>
        <translation>行动算子启动作业后，每个任务通过一串迭代器逐条拉取记录。</translation>
    </message>
    <message>
        <source>a sample</source>
        <translation>一份抽样</translation>
    </message>
    <message>
        <source>The task failed: %1</source>
        <translation>任务失败：%1</translation>
    </message>
    <message>
        <source>The task stopped asking before the end, so the rest of the partition was never passed on.</source>
        <translation>任务在读完之前就不再索要，所以分区余下的部分从未被传递。</translation>
    </message>
    <message>
        <source>The task has ended. Records that reached the end of its chain: %1.</source>
        <translation>任务已结束。到达链条末端的记录：%1 条。</translation>
    </message>
    <message>
        <source>This task is long, so its calls are no longer shown and only some records are followed.</source>
        <translation>这个任务很长，所以不再显示调用，只跟踪部分记录。</translation>
    </message>
    <message>
        <source>%1 reads all of its input before it gives a record, since any key may come again.</source>
        <translation>%1 要先读完所有输入才会交出记录，因为任何键都可能再次出现。</translation>
    </message>
    <message>
        <source>%1 pulls from several inputs. The one that it asked last is shown.</source>
        <translation>%1 从多个输入拉取记录。这里显示它最近询问的那个。</translation>
    </message>
    <message>
        <source>Calls go upstream, above; answers come back, below. Nothing moves unless the end of the chain asks.</source>
        <translation>上方是向上游的调用，下方是返回的回答。链条末端不索要，就什么都不会动。</translation>
    </message>
</context>
<context>
    <name>PipelineCards</name>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>read from the cache</source>
        <translation>从缓存读取</translation>
    </message>
    <message>
        <source>source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>read from its checkpoint</source>
        <translation>从检查点读取</translation>
    </message>
    <message>
        <source>pulled so far</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>fetched</source>
        <translation>已取回</translation>
    </message>
    <message>
        <source>reads all, holds by key</source>
        <translation>全部读入，按键保存</translation>
    </message>
    <message>
        <source>received</source>
        <translation>已收到</translation>
    </message>
    <message>
        <source>running value</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>printed by this task</source>
        <translation>此任务打印的内容</translation>
    </message>
    <message>
        <source>shuffle write</source>
        <translation>Shuffle 写出</translation>
    </message>
    <message>
        <source>combine, then write</source>
        <translation>先合并，再写出</translation>
    </message>
    <message>
        <source>holds by key</source>
        <translation>按键保存</translation>
    </message>
    <message>
        <source>written, to partition</source>
        <translation>已写出，目标分区</translation>
    </message>
    <message>
        <source>passed on, not kept</source>
        <translation>已传递，不保留</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>已读 %1</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>判断中</translation>
    </message>
    <message>
        <source>looked ahead</source>
        <translation>预读</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>inner iterator</source>
        <translation>内层迭代器</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已用完</translation>
    </message>
    <message>
        <source>lazy</source>
        <translation>惰性</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩 %1</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Where does the key go?</source>
        <translation>键会去哪里？</translation>
    </message>
    <message>
        <source>The `hashCode` of an `Int` is the number itself.</source>
        <translation>`Int` 的 `hashCode` 就是这个数本身。</translation>
    </message>
    <message>
        <source>Divide the key by %1 and take the remainder. If that is negative, add %1.</source>
        <translation>用键除以 %1 取余数。如果是负数，再加上 %1。</translation>
    </message>
    <message>
        <source>Only the key and the number of partitions matter: the partition is `hashCode` mod %1, and never negative.</source>
        <translation>只有键和分区数起作用：分区编号是 `hashCode` mod %1，且不会是负数。</translation>
    </message>
    <message>
        <source>Drag each record to its partition of `placed`.</source>
        <translation>把每条记录拖到它在 `placed` 中的分区。</translation>
    </message>
    <message>
        <source>Which partition of `placed` gets the key %1?</source>
        <translation>键 %1 会进入 `placed` 的哪个分区？</translation>
    </message>
    <message>
        <source>`join` gives m × n rows for a key with m left and n right values, so none if a side lacks the key. It wraps nothing in an `Option`.</source>
        <translation>某个键左边有 m 个值、右边有 n 个值时，`join` 产生 m × n 行，所以任一边没有该键就没有结果。它不会用 `Option` 包装。</translation>
    </message>
    <message>
        <source>`leftOuterJoin` gives m × n rows for a key on both sides, and keeps each left record that has no match. The right value is an `Option`.</source>
        <translation>两边都有的键，`leftOuterJoin` 产生 m × n 行，并保留每条没有配对的左侧记录。右值是 `Option`。</translation>
    </message>
    <message>
        <source>`rightOuterJoin` gives m × n rows for a key on both sides, and keeps each right record that has no match. The left value is an `Option`.</source>
        <translation>两边都有的键，`rightOuterJoin` 产生 m × n 行，并保留每条没有配对的右侧记录。左值是 `Option`。</translation>
    </message>
    <message>
        <source>`fullOuterJoin` gives m × n rows for a key on both sides, and keeps each record that has no match. Both values are `Option`s.</source>
        <translation>两边都有的键，`fullOuterJoin` 产生 m × n 行，并保留每条没有配对的记录。两个值都是 `Option`。</translation>
    </message>
    <message>
        <source>How many records will `rows` have?</source>
        <translation>`rows` 会有多少条记录？</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>没有结果行</translation>
    </message>
    <message>
        <source>What will `rows` hold for the key `k`?</source>
        <translation>对于键 `k`，`rows` 中会有什么？</translation>
    </message>
    <message>
        <source>What does this join return?</source>
        <translation>这个连接返回什么？</translation>
    </message>
    <message>
        <source>Do what `cogroup` does: for each key, list its left values and its right values.</source>
        <translation>照 `cogroup` 的做法：对每个键，列出它的左值和右值。</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>有几个阶段？</translation>
    </message>
    <message>
        <source>How many stages will the job of `collect` run?</source>
        <translation>`collect` 的作业会运行几个阶段？</translation>
    </message>
    <message>
        <source>In a chain like this there is one stage more than there are shuffles.</source>
        <translation>在这样的链条中，阶段数比 Shuffle 次数多一。</translation>
    </message>
    <message>
        <source>Go down the chain and note the partitioner after each call. `filter`, `mapValues` and `flatMapValues` keep it; `map` and `repartition` leave none.</source>
        <translation>沿着链条记下每次调用之后的分区器。`filter`、`mapValues` 和 `flatMapValues` 会保留它；`map` 和 `repartition` 之后没有分区器。</translation>
    </message>
    <message>
        <source>Each shuffle begins a new stage. `repartition` always shuffles. A by-key operator shuffles unless its input already has an equal partitioner.</source>
        <translation>每次 Shuffle 都开始一个新阶段。`repartition` 总是 Shuffle。按键的算子会 Shuffle，除非输入已经有相等的分区器。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Could not open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>%1 was written by a newer RDD Lab, so it is neither read nor changed.</source>
        <translation>%1 是由更新版本的 RDD Lab 写的，所以既不读取也不修改。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a file of progress.</source>
        <translation>%1 已损坏，或者不是进度文件。</translation>
    </message>
    <message>
        <source>Progress is not saved yet, as another window is holding %1.</source>
        <translation>进度还没有保存，因为另一个窗口正占用 %1。</translation>
    </message>
    <message>
        <source>The file of your progress was damaged. It has been kept as %1, and a new one begun.</source>
        <translation>你的进度文件损坏了。它已保留为 %1，并新建了一个。</translation>
    </message>
    <message>
        <source>Could not save the progress to %1: %2</source>
        <translation>无法把进度保存到 %1：%2</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RecordChips</name>
    <message>
        <source>%1 not followed</source>
        <translation>%1 未跟踪</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>This value is a `%1`, which has no `%2` that takes these arguments.</source>
        <translation>这个值是 `%1`，它没有接受这些参数的 `%2`。</translation>
    </message>
    <message>
        <source>A function&apos;s last expression is its result: leave `return` out.</source>
        <translation>函数的最后一个表达式就是它的结果：请去掉 `return`。</translation>
    </message>
    <message>
        <source>No case fits this value. Add one, such as `case _ =&gt; ...`, or filter such values out first.</source>
        <translation>没有 case 与这个值匹配。请加一个，如 `case _ =&gt; ...`，或先过滤掉这样的值。</translation>
    </message>
    <message>
        <source>Test for zero before dividing, or divide Doubles.</source>
        <translation>请在相除之前判断是否为零，或改用 Double 相除。</translation>
    </message>
    <message>
        <source>`%1` exists only on the driver, so a task cannot use it. Make the RDD outside, then `join` or broadcast.</source>
        <translation>`%1` 只存在于 Driver 上，任务不能使用它。请在外面创建 RDD，再用 `join` 或广播。</translation>
    </message>
    <message>
        <source>rddlab cannot make an instance of a class that uses `%1` where that is not in scope.</source>
        <translation>这个类用到了 `%1`，rddlab 无法在看不到它的地方创建该类的对象。</translation>
    </message>
    <message>
        <source>Move the inner class to the top level, and pass it what it needs.</source>
        <translation>请把内部类移到顶层，并把它需要的内容传给它。</translation>
    </message>
    <message>
        <source>The collection is empty. Test it with isEmpty before calling %1.</source>
        <translation>集合是空的。调用 %1 之前请先用 isEmpty 判断。</translation>
    </message>
    <message>
        <source>The map has no such key. Use get or getOrElse for a key that may be missing.</source>
        <translation>Map 中没有这个键。可能缺失的键请用 get 或 getOrElse。</translation>
    </message>
    <message>
        <source>The script needs more memory than there is.</source>
        <translation>脚本需要的内存超过了可用内存。</translation>
    </message>
    <message>
        <source>The script called System.exit(%1).</source>
        <translation>脚本调用了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>`return` ran after its method had already ended.</source>
        <translation>`return` 运行时，它所在的方法已经结束。</translation>
    </message>
    <message>
        <source>Calls are nested past the stack limit of 32 MiB. Check that the recursion ends.</source>
        <translation>调用嵌套超过了 32 MiB 的栈上限。请检查递归是否会结束。</translation>
    </message>
    <message>
        <source>A value here is null. Test for null first, or wrap it in Option(...).</source>
        <translation>这里有个值是 null。请先判断 null，或用 Option(...) 包装。</translation>
    </message>
    <message>
        <source>rddlab cannot remove from a map through its `values`.</source>
        <translation>rddlab 不能通过 `values` 删除映射中的条目。</translation>
    </message>
    <message>
        <source>Iterate over `entrySet` instead.</source>
        <translation>请改为遍历 `entrySet`。</translation>
    </message>
</context>
<context>
    <name>Spark</name>
    <message>
        <source>This setting is for a cluster. rddlab runs the program locally, with the same results.</source>
        <translation>这项配置是给集群用的。rddlab 在本地运行程序，结果相同。</translation>
    </message>
    <message>
        <source>Use the `sc` that exists, or call `sc.stop()` first.</source>
        <translation>请使用已有的 `sc`，或先调用 `sc.stop()`。</translation>
    </message>
    <message>
        <source>Spark 4 takes only an immutable Seq here.</source>
        <translation>Spark 4 在这里只接受不可变的 Seq。</translation>
    </message>
    <message>
        <source>Add `.toSeq`.</source>
        <translation>请加上 `.toSeq`。</translation>
    </message>
    <message>
        <source>Spark 4 may reject an `Array(...)` written here.</source>
        <translation>Spark 4 可能不接受写在这里的 `Array(...)`。</translation>
    </message>
    <message>
        <source>Write `Seq(...)`.</source>
        <translation>请写 `Seq(...)`。</translation>
    </message>
    <message>
        <source>`intersection` needs equal element types, but they are `%1` and `%2`.</source>
        <translation>`intersection` 要求元素类型相同，但它们分别是 `%1` 和 `%2`。</translation>
    </message>
    <message>
        <source>A join compares keys only; an intersection compares whole records.</source>
        <translation>连接只比较键；交集比较整条记录。</translation>
    </message>
    <message>
        <source>`%1` needs an RDD of pairs, and these elements are `%2`.</source>
        <translation>`%1` 需要键值对 RDD，而这些元素是 `%2`。</translation>
    </message>
    <message>
        <source>rddlab has `sc.accumulator` only for numbers.</source>
        <translation>rddlab 的 `sc.accumulator` 只支持数值。</translation>
    </message>
    <message>
        <source>Extend AccumulatorV2 instead.</source>
        <translation>请改为继承 AccumulatorV2。</translation>
    </message>
    <message>
        <source>Spark 4 no longer has `sc.accumulator`.</source>
        <translation>Spark 4 已经没有 `sc.accumulator`。</translation>
    </message>
    <message>
        <source>Write `sc.longAccumulator` or `sc.doubleAccumulator`, and `add` for `+=`.</source>
        <translation>请写 `sc.longAccumulator` 或 `sc.doubleAccumulator`，并用 `add` 代替 `+=`。</translation>
    </message>
    <message>
        <source>Move `sc.stop()` below the last use of Spark.</source>
        <translation>请把 `sc.stop()` 移到最后一次使用 Spark 之后。</translation>
    </message>
    <message>
        <source>Two Arrays with the same elements are not equal, so they cannot be keys. Use `.toList`, a tuple or a String.</source>
        <translation>元素相同的两个 Array 并不相等，所以不能作为键。请使用 `.toList`、元组或 String。</translation>
    </message>
</context>
<context>
    <name>Syntax</name>
    <message>
        <source>This %1 is never closed.</source>
        <translation>这个 %1 没有闭合。</translation>
    </message>
    <message>
        <source>Add the %1 that belongs to it.</source>
        <translation>请补上与它配对的 %1。</translation>
    </message>
    <message>
        <source>This %1 has nothing to close.</source>
        <translation>这个 %1 没有可闭合的括号。</translation>
    </message>
    <message>
        <source>Delete it, or add the opening bracket that belongs to it.</source>
        <translation>请删除它，或补上与它配对的左括号。</translation>
    </message>
    <message>
        <source>val, var, def, class, trait or object</source>
        <translation>val、var、def、class、trait 或 object</translation>
    </message>
    <message>
        <source>A value is defined as in: val total = 0</source>
        <translation>定义值的写法如：val total = 0</translation>
    </message>
    <message>
        <source>A pattern needs a value to take apart.</source>
        <translation>模式需要一个可以拆解的值。</translation>
    </message>
    <message>
        <source>A case class needs a parameter list.</source>
        <translation>样例类需要参数列表。</translation>
    </message>
    <message>
        <source>Add () after its name, or make it a case object.</source>
        <translation>请在它的名字后面加上 ()，或改成 case object。</translation>
    </message>
    <message>
        <source>The parameter %1 needs a type.</source>
        <translation>参数 %1 需要类型。</translation>
    </message>
    <message>
        <source>Write the type after the name, as in %1: Int</source>
        <translation>请在名字后面写上类型，如 %1: Int</translation>
    </message>
    <message>
        <source>To define a field, start with val or var.</source>
        <translation>要定义字段，请以 val 或 var 开头。</translation>
    </message>
    <message>
        <source>What stands left of this = cannot be given a value.</source>
        <translation>这个 = 左边的内容不能被赋值。</translation>
    </message>
    <message>
        <source>To compare, write ==. To define a name, start with val.</source>
        <translation>比较请写 ==。定义名字请以 val 开头。</translation>
    </message>
    <message>
        <source>Only parameter names can stand before =&gt;.</source>
        <translation>=&gt; 前面只能是参数名。</translation>
    </message>
    <message>
        <source>To take a value apart, use braces and case: { case (key, (a, b)) =&gt; ... }</source>
        <translation>要拆解一个值，请使用花括号和 case：{ case (key, (a, b)) =&gt; ... }</translation>
    </message>
    <message>
        <source>A function&apos;s parameter cannot be a tuple of names.</source>
        <translation>函数的参数不能是由名字组成的元组。</translation>
    </message>
    <message>
        <source>A condition stands in parentheses, as in if (x &gt; 0).</source>
        <translation>条件要写在圆括号中，如 if (x &gt; 0)。</translation>
    </message>
    <message>
        <source>rddlab does not support a named handler after catch.</source>
        <translation>rddlab 不支持在 catch 后面使用具名的处理函数。</translation>
    </message>
    <message>
        <source>Write the cases here: catch { case e: Exception =&gt; ... }</source>
        <translation>请直接写出各个 case：catch { case e: Exception =&gt; ... }</translation>
    </message>
    <message>
        <source>A loop is written as in: for (i &lt;- 0 until 10) println(i)</source>
        <translation>循环的写法如：for (i &lt;- 0 until 10) println(i)</translation>
    </message>
    <message>
        <source>A for starts with a name and &lt;-.</source>
        <translation>for 以一个名字和 &lt;- 开头。</translation>
    </message>
    <message>
        <source>The parts of a for are separated by semicolons.</source>
        <translation>for 的各部分用分号分隔。</translation>
    </message>
    <message>
        <source>Cases are written as in: { case 0 =&gt; &quot;none&quot;; case n =&gt; &quot;some&quot; }</source>
        <translation>case 的写法如：{ case 0 =&gt; &quot;none&quot;; case n =&gt; &quot;some&quot; }</translation>
    </message>
    <message>
        <source>Cases must be the only thing between their braces.</source>
        <translation>这对花括号之间只能有 case。</translation>
    </message>
    <message>
        <source>%1 needs a value on its right; Scala cannot count with it.</source>
        <translation>%1 的右边需要一个值；Scala 不能用它来计数。</translation>
    </message>
    <message>
        <source>To count, write += 1 or -= 1.</source>
        <translation>计数请写 += 1 或 -= 1。</translation>
    </message>
    <message>
        <source>%1 needs a value on its right.</source>
        <translation>%1 的右边需要一个值。</translation>
    </message>
    <message>
        <source>rddlab does not support XML literals.</source>
        <translation>rddlab 不支持 XML 字面量。</translation>
    </message>
    <message>
        <source>A function that starts with case needs braces.</source>
        <translation>以 case 开头的函数需要花括号。</translation>
    </message>
    <message>
        <source>Write it as in: map { case (key, value) =&gt; ... }</source>
        <translation>写法如：map { case (key, value) =&gt; ... }</translation>
    </message>
    <message>
        <source>After an operator, an expression that starts with %1 needs parentheses.</source>
        <translation>在运算符之后，以 %1 开头的表达式需要加圆括号。</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>Arguments for the parent class go after extends.</source>
        <translation>传给父类的参数要写在 extends 之后。</translation>
    </message>
    <message>
        <source>the rest of the string</source>
        <translation>字符串的其余部分</translation>
    </message>
    <message>
        <source>This number is too large for an Int.</source>
        <translation>这个数超出了 Int 的范围。</translation>
    </message>
    <message>
        <source>Add an L to make it a Long.</source>
        <translation>加上 L 使它成为 Long。</translation>
    </message>
    <message>
        <source>This number is too large even for a Long.</source>
        <translation>这个数连 Long 也放不下。</translation>
    </message>
    <message>
        <source>Only an s-string can be a pattern in rddlab.</source>
        <translation>在 rddlab 中，只有 s 字符串可以用作模式。</translation>
    </message>
    <message>
        <source>Use split, or a regular expression with groups.</source>
        <translation>请使用 split，或带分组的正则表达式。</translation>
    </message>
    <message>
        <source>a name or a pattern</source>
        <translation>名字或模式</translation>
    </message>
    <message>
        <source>This code is nested more than %1 levels deep, which is rddlab&apos;s limit.</source>
        <translation>这段代码的嵌套超过了 %1 层，这是 rddlab 的上限。</translation>
    </message>
    <message>
        <source>Give the inner parts names with val.</source>
        <translation>请用 val 给内层部分起名。</translation>
    </message>
    <message>
        <source>This chain has more than %1 links, which is rddlab&apos;s limit.</source>
        <translation>这条调用链超过了 %1 节，这是 rddlab 的上限。</translation>
    </message>
    <message>
        <source>Split it into several statements with val.</source>
        <translation>请用 val 把它拆成几条语句。</translation>
    </message>
    <message>
        <source>a comma or &apos;%1&apos;</source>
        <translation>逗号或“%1”</translation>
    </message>
    <message>
        <source>A case belongs inside the braces of a match or a function.</source>
        <translation>case 应当写在 match 或函数的花括号中。</translation>
    </message>
    <message>
        <source>the end of the statement</source>
        <translation>语句的结尾</translation>
    </message>
    <message>
        <source>Look for a missing dot, comma or operator just before this.</source>
        <translation>请检查这之前是否漏了点号、逗号或运算符。</translation>
    </message>
    <message>
        <source>This _ is not part of any function.</source>
        <translation>这个 _ 不属于任何函数。</translation>
    </message>
    <message>
        <source>An _ stands for a function&apos;s argument, as in map(_ + 1).</source>
        <translation>_ 代表函数的参数，如 map(_ + 1)。</translation>
    </message>
    <message>
        <source>An import names a package and something in it, as in scala.math._</source>
        <translation>import 要写出包名和其中的内容，如 scala.math._</translation>
    </message>
    <message>
        <source>the end of the type</source>
        <translation>类型的结尾</translation>
    </message>
    <message>
        <source>rddlab does not support forSome.</source>
        <translation>rddlab 不支持 forSome。</translation>
    </message>
    <message>
        <source>Use a wildcard, as in List[_].</source>
        <translation>请使用通配符，如 List[_]。</translation>
    </message>
    <message>
        <source>Type arguments stand in square brackets, as in List[Int].</source>
        <translation>类型参数要写在方括号中，如 List[Int]。</translation>
    </message>
    <message>
        <source>rddlab does not support structural types.</source>
        <translation>rddlab 不支持结构类型。</translation>
    </message>
    <message>
        <source>Define a trait with these members.</source>
        <translation>请定义一个含有这些成员的特质。</translation>
    </message>
    <message>
        <source>() is a value; its type is called Unit.</source>
        <translation>() 是一个值；它的类型叫 Unit。</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>一个类型</translation>
    </message>
    <message>
        <source>Square brackets hold types. To get an element, use parentheses: fields(0)</source>
        <translation>方括号里放的是类型。取元素请用圆括号：fields(0)</translation>
    </message>
    <message>
        <source>rddlab does not support higher-kinded types.</source>
        <translation>rddlab 不支持高阶类型。</translation>
    </message>
    <message>
        <source>This script is not UTF-8 text.</source>
        <translation>这个脚本不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>It may be in GBK or another older encoding. Save it as UTF-8 in your editor.</source>
        <translation>它可能是 GBK 或其他旧编码。请在编辑器中另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这段注释没有闭合。</translation>
    </message>
    <message>
        <source>End it with */. Comments nest in Scala, so each /* inside it needs a */ too.</source>
        <translation>请用 */ 结束它。Scala 的注释可以嵌套，所以其中每个 /* 也都需要一个 */。</translation>
    </message>
    <message>
        <source>A backquote must enclose a name, as in `type`.</source>
        <translation>反引号中必须是一个名字，如 `type`。</translation>
    </message>
    <message>
        <source>If it came from the web page around the code, delete it.</source>
        <translation>如果它来自代码所在的网页，请删除它。</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in Scala code.</source>
        <translation>字符 %1 在 Scala 代码中没有意义。</translation>
    </message>
    <message>
        <source>Delete it, or move it into a string or a comment.</source>
        <translation>请删除它，或把它移到字符串或注释中。</translation>
    </message>
    <message>
        <source>%1 (%2) is a full-width or typographic character, which Scala does not read as %3</source>
        <translation>%1（%2）是全角或排版字符，Scala 不会把它当作 %3</translation>
    </message>
    <message>
        <source>Type %1 with the keyboard set to English.</source>
        <translation>请切换到英文输入法再输入 %1。</translation>
    </message>
    <message>
        <source>%1 (%2) is a curly quote, and Scala needs the straight one, %3</source>
        <translation>%1（%2）是弯引号，而 Scala 需要直引号 %3</translation>
    </message>
    <message>
        <source>Web pages and word processors often change quotes. Type them again.</source>
        <translation>网页和文字处理软件常会改掉引号。请重新输入。</translation>
    </message>
    <message>
        <source>This looks like Python (PySpark), and rddlab runs only Scala.</source>
        <translation>这看起来是 Python（PySpark），而 rddlab 只运行 Scala。</translation>
    </message>
    <message>
        <source>The operators have the same names. Write val before a new name, Seq(1, 2) for [1, 2], and x =&gt; x + 1 for lambda x: x + 1.</source>
        <translation>算子的名字是一样的。新名字前面要写 val，[1, 2] 写成 Seq(1, 2)，lambda x: x + 1 写成 x =&gt; x + 1。</translation>
    </message>
    <message>
        <source>This looks like Java, and rddlab runs only Scala.</source>
        <translation>这看起来是 Java，而 rddlab 只运行 Scala。</translation>
    </message>
    <message>
        <source>Most courses give each example in Scala too.</source>
        <translation>多数课程的示例也有 Scala 版本。</translation>
    </message>
    <message>
        <source>This looks like Scala 3. Spark and rddlab use Scala 2.</source>
        <translation>这看起来是 Scala 3。Spark 和 rddlab 使用 Scala 2。</translation>
    </message>
    <message>
        <source>Put braces around bodies and cases, and parentheses around conditions.</source>
        <translation>请给代码体和 case 加上花括号，给条件加上圆括号。</translation>
    </message>
    <message>
        <source>This script is larger than %1 MB, which is rddlab&apos;s limit.</source>
        <translation>这个脚本超过了 %1 MB，这是 rddlab 的上限。</translation>
    </message>
    <message>
        <source>Keep data in a file of its own, and read it with sc.textFile.</source>
        <translation>请把数据放在单独的文件中，用 sc.textFile 读取。</translation>
    </message>
    <message>
        <source>Write it as BigInt(&quot;%1&quot;).</source>
        <translation>请写成 BigInt(&quot;%1&quot;)。</translation>
    </message>
    <message>
        <source>This number is too large or too small for a %1.</source>
        <translation>这个数对 %1 来说太大或太小。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character.</source>
        <translation>单引号中只能有一个字符。</translation>
    </message>
    <message>
        <source>A string needs double quotes.</source>
        <translation>字符串要用双引号。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>A character is written &apos;a&apos;, and a string &quot;abc&quot;.</source>
        <translation>字符写作 &apos;a&apos;，字符串写作 &quot;abc&quot;。</translation>
    </message>
    <message>
        <source>In this string, $ must be followed by a name or by { }.</source>
        <translation>在这个字符串中，$ 后面必须是名字或 { }。</translation>
    </message>
    <message>
        <source>Write $$ for a dollar sign.</source>
        <translation>美元符号请写 $$。</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>这个字符串没有闭合。</translation>
    </message>
    <message>
        <source>End it with three quotes.</source>
        <translation>请用三个引号结束它。</translation>
    </message>
    <message>
        <source>End it with a quote on the same line.</source>
        <translation>请在同一行用引号结束它。</translation>
    </message>
    <message>
        <source>%1 (%2) is a curly quote, which does not close a string.</source>
        <translation>%1（%2）是弯引号，不能用来结束字符串。</translation>
    </message>
    <message>
        <source>End it with a straight quote.</source>
        <translation>请用直引号结束它。</translation>
    </message>
    <message>
        <source>A backslash starts an escape such as \n or \t, and this is not one.</source>
        <translation>反斜杠用来开始 \n 或 \t 这样的转义，而这里不是合法的转义。</translation>
    </message>
    <message>
        <source>In a regular expression or a Windows path, write each backslash twice.</source>
        <translation>在正则表达式或 Windows 路径中，每个反斜杠都要写两次。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reserved word in Scala, so it cannot be a name.</source>
        <translation>“%1”是 Scala 的保留字，不能用作名字。</translation>
    </message>
    <message>
        <source>Choose another name, or put it in backquotes: `%1`.</source>
        <translation>请换一个名字，或加上反引号：`%1`。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一个名字</translation>
    </message>
    <message>
        <source>Scala expects %1 after this.</source>
        <translation>Scala 要求这后面是 %1。</translation>
    </message>
    <message>
        <source>Scala expects %1 here.</source>
        <translation>Scala 要求这里是 %1。</translation>
    </message>
    <message>
        <source>Scala expects %1 here, not &apos;%2&apos;.</source>
        <translation>Scala 要求这里是 %1，而不是“%2”。</translation>
    </message>
</context>
<context>
    <name>TraceFile</name>
    <message>
        <source>This file is not an RDD Lab trace.</source>
        <translation>这个文件不是 RDD Lab 的轨迹。</translation>
    </message>
    <message>
        <source>This trace has format version %1, and this RDD Lab reads version %2.</source>
        <translation>这个轨迹的格式版本是 %1，而此 RDD Lab 读取版本 %2。</translation>
    </message>
    <message>
        <source>This trace file is damaged.</source>
        <translation>这个轨迹文件已损坏。</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>RDDs %1, partitions %2, shuffle read %3, written %4</source>
        <translation>RDD %1，分区 %2，Shuffle 读 %3，写 %4</translation>
    </message>
    <message>
        <source>No Spark was found: SPARK_HOME is not set, and spark-shell is not on PATH.</source>
        <translation>没有找到 Spark：未设置 SPARK_HOME，PATH 中也没有 spark-shell。</translation>
    </message>
    <message>
        <source>No Spark was found: SPARK_HOME is %1, which has no bin/spark-shell.</source>
        <translation>没有找到 Spark：SPARK_HOME 是 %1，其中没有 bin/spark-shell。</translation>
    </message>
    <message>
        <source>Install Java 17, then Spark with &quot;pip install pyspark==4.1.2&quot; or &quot;conda install -c conda-forge pyspark=4.1.2&quot;.
Or unpack one from https://spark.apache.org/downloads.html and set SPARK_HOME to its folder.</source>
        <translation>请先安装 Java 17，再用“pip install pyspark==4.1.2”或“conda install -c conda-forge pyspark=4.1.2”安装 Spark。
也可以从 https://spark.apache.org/downloads.html 下载解压，并把 SPARK_HOME 设为它的目录。</translation>
    </message>
    <message>
        <source>%1 did not get as far as the script. It said:
%2</source>
        <translation>%1 没能运行到脚本。它的输出：
%2</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时目录：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>rddlab::app::AnswerInput</name>
    <message>
        <source>A number</source>
        <translation>一个数</translation>
    </message>
</context>
<context>
    <name>rddlab::app::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>rddlab::app::CodeEditor</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Go to this line&apos;s next step (Ctrl+L)</source>
        <translation>转到这一行的下一步（Ctrl+L）</translation>
    </message>
</context>
<context>
    <name>rddlab::app::ComparePage</name>
    <message>
        <source>Script A</source>
        <translation>脚本 A</translation>
    </message>
    <message>
        <source>Script B</source>
        <translation>脚本 B</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The results are compared once both scripts have run to their end.</source>
        <translation>两个脚本都运行到结尾后才会比较结果。</translation>
    </message>
    <message>
        <source>The results are equal.</source>
        <translation>结果相同。</translation>
    </message>
    <message>
        <source>The results begin alike, and are too long to be compared whole.</source>
        <translation>结果的开头相同，但太长，无法完整比较。</translation>
    </message>
    <message>
        <source>The results are the same lines, in a different order.</source>
        <translation>结果的各行相同，但顺序不同。</translation>
    </message>
    <message>
        <source>The results differ, first at line %L1.</source>
        <translation>结果不同，第一处差异在第 %L1 行。</translation>
    </message>
    <message>
        <source>There are no results to compare. Print one in each script.</source>
        <translation>没有可比较的结果。请在每个脚本中打印一个结果。</translation>
    </message>
    <message>
        <source>Two scripts, side by side</source>
        <translation>两个脚本并排比较</translation>
    </message>
</context>
<context>
    <name>rddlab::app::CompareSide</name>
    <message>
        <source>stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>records shuffled</source>
        <translation>Shuffle 的记录</translation>
    </message>
    <message>
        <source>recomputed</source>
        <translation>重复计算</translation>
    </message>
    <message>
        <source>Your changes to the script are not being kept.</source>
        <translation>你对脚本的修改没能保存。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::Director</name>
    <message>
        <source>The script does not run to its end.</source>
        <translation>脚本没有运行到结尾。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::ExportDialog</name>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Slides with narration (PDF)</source>
        <translation>带解说的幻灯片（PDF）</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>动画（GIF）</translation>
    </message>
    <message>
        <source>Web page to step through (HTML)</source>
        <translation>可逐步播放的网页（HTML）</translation>
    </message>
    <message>
        <source>Lineage for Graphviz (DOT)</source>
        <translation>Graphviz 血缘图（DOT）</translation>
    </message>
    <message>
        <source>Trace to reopen in RDD Lab</source>
        <translation>可在 RDD Lab 中重新打开的轨迹</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>Every step of this job</source>
        <translation>这个作业的每一步</translation>
    </message>
    <message>
        <source>Every step of the run</source>
        <translation>整次运行的每一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The script and its whole run, with the records that it shows.</source>
        <translation>脚本和它的整次运行，包括其中显示的记录。</translation>
    </message>
    <message>
        <source>That is %L1 steps, and the limit is %L2. Step by task or by stage to get fewer.</source>
        <translation>共 %L1 步，而上限是 %L2。按任务或阶段步进可以减少步数。</translation>
    </message>
    <message>
        <source>%L1 steps, each in a numbered file.</source>
        <translation>共 %L1 步，每步一个带编号的文件。</translation>
    </message>
    <message>
        <source>%L1 steps, each as long as a step of the playback.</source>
        <translation>共 %L1 步，每步的长短与播放时的一步相同。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>rddlab::app::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一处（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一处（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有找到</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>rddlab::app::GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Search the operators</source>
        <translation>搜索算子</translation>
    </message>
    <message>
        <source>Open in the playground</source>
        <translation>在练习场中打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No operator has such a name.</source>
        <translation>没有这个名字的算子。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::GoalRun</name>
    <message>
        <source>The script did not end within %1 seconds.</source>
        <translation>脚本没有在 %1 秒内结束。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::HomeScreen</name>
    <message>
        <source>Search the lessons</source>
        <translation>搜索课程</translation>
    </message>
    <message>
        <source>Close the folder</source>
        <translation>关闭目录</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>打开课程目录…</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>导出进度…</translation>
    </message>
    <message>
        <source>Import progress…</source>
        <translation>导入进度…</translation>
    </message>
    <message>
        <source>No lesson mentions “%1”.</source>
        <translation>没有课程提到“%1”。</translation>
    </message>
    <message>
        <source>Learn Spark by watching your own records move</source>
        <translation>看着自己的记录流动，学会 Spark</translation>
    </message>
    <message>
        <source>In each lesson you watch a small script run, predict what happens next, and then write code yourself.</source>
        <translation>每一课中，你先观看一个小脚本运行，预测接下来会发生什么，然后自己动手写代码。</translation>
    </message>
    <message>
        <source>Watch a shuffle</source>
        <translation>观看一次 Shuffle</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>has a fault</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>✓ done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1/%2 步</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Fresh questions on random data, as many as you like.</source>
        <translation>基于随机数据的新题目，想做多少就有多少。</translation>
    </message>
    <message>
        <source>Where does the key go?</source>
        <translation>键会去哪里？</translation>
    </message>
    <message>
        <source>What does this join return?</source>
        <translation>这个连接返回什么？</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>有几个阶段？</translation>
    </message>
</context>
<context>
    <name>rddlab::app::InfoStrip</name>
    <message>
        <source>Back to the script&apos;s own run</source>
        <translation>回到脚本本来的运行</translation>
    </message>
    <message>
        <source>Run again, keeping every step of the records with one key</source>
        <translation>重新运行，保留某个键的记录的每一步</translation>
    </message>
    <message>
        <source>Follow a key</source>
        <translation>跟踪一个键</translation>
    </message>
    <message>
        <source>The key, as println shows it:</source>
        <translation>键（按 println 显示的样子）：</translation>
    </message>
    <message>
        <source>This line cannot be traced to one record.</source>
        <translation>这一行无法追溯到某一条记录。</translation>
    </message>
    <message>
        <source>Every record with the key %1 is lit.</source>
        <translation>键为 %1 的记录都已高亮。</translation>
    </message>
    <message>
        <source>The data is not what the script&apos;s own run read.</source>
        <translation>数据与脚本本来运行时读到的不同。</translation>
    </message>
    <message>
        <source>This run uses %1 in place of the script&apos;s own operator, and ends there.</source>
        <translation>这次运行用 %1 代替了脚本原来的算子，并在那里结束。</translation>
    </message>
    <message>
        <source>Executors lost in this run: %1.</source>
        <translation>这次运行中丢失的 Executor：%1。</translation>
    </message>
    <message>
        <source>Only records with the key %1 are shown. Counts are exact.</source>
        <translation>只显示键为 %1 的记录。计数是精确的。</translation>
    </message>
    <message>
        <source>A large run: only the first records of each partition are shown. Counts are exact.</source>
        <translation>数据量较大：每个分区只显示前几条记录。计数是精确的。</translation>
    </message>
    <message>
        <source>Click a record or a line of output to see where it came from and where it goes.</source>
        <translation>点击一条记录或一行输出，查看它从哪里来、到哪里去。</translation>
    </message>
    <message>
        <source>Follow this key</source>
        <translation>跟踪这个键</translation>
    </message>
    <message>
        <source>Follow a key…</source>
        <translation>跟踪一个键…</translation>
    </message>
</context>
<context>
    <name>rddlab::app::JoinBar</name>
    <message>
        <source>Same inputs, with</source>
        <translation>同样的输入，改用</translation>
    </message>
</context>
<context>
    <name>rddlab::app::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>In the picture</source>
        <translation>在图中</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back or forward</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>To the start or the end</source>
        <translation>回到开头或跳到结尾</translation>
    </message>
    <message>
        <source>Finer or coarser steps</source>
        <translation>更细或更粗的步长</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>减速或加速</translation>
    </message>
    <message>
        <source>Play tasks together</source>
        <translation>多个任务同时播放</translation>
    </message>
    <message>
        <source>Select a record</source>
        <translation>选择一条记录</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>放大、缩小或适应窗口</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation>转到编辑器</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>在编辑器中</translation>
    </message>
    <message>
        <source>Complete a name</source>
        <translation>补全名字</translation>
    </message>
    <message>
        <source>Type and help</source>
        <translation>类型和帮助</translation>
    </message>
    <message>
        <source>Comment lines in or out</source>
        <translation>注释或取消注释</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>放大或缩小文字</translation>
    </message>
    <message>
        <source>Go to this line&apos;s next step</source>
        <translation>转到这一行的下一步</translation>
    </message>
    <message>
        <source>Go to the picture</source>
        <translation>转到图</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>转到某一步</translation>
    </message>
    <message>
        <source>Choose a view</source>
        <translation>选择视图</translation>
    </message>
    <message>
        <source>Choose a page</source>
        <translation>选择页面</translation>
    </message>
    <message>
        <source>Hide or show the script</source>
        <translation>隐藏或显示脚本</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>演示模式</translation>
    </message>
</context>
<context>
    <name>rddlab::app::LessonCard</name>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>再问我一次</translation>
    </message>
    <message>
        <source>Reset script</source>
        <translation>重置脚本</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1（已完成）</translation>
    </message>
    <message>
        <source>**Hint %1** · %2</source>
        <translation>**提示 %1** · %2</translation>
    </message>
</context>
<context>
    <name>rddlab::app::LessonPlayer</name>
    <message>
        <source>Step %1 of %2 · Predict</source>
        <translation>第 %1/%2 步 · 预测</translation>
    </message>
    <message>
        <source>Step %1 of %2 · Write</source>
        <translation>第 %1/%2 步 · 动手写</translation>
    </message>
    <message>
        <source>Step %1 of %2 · Watch</source>
        <translation>第 %1/%2 步 · 观察</translation>
    </message>
    <message>
        <source>Your changes to the script are not being kept.</source>
        <translation>你对脚本的修改没能保存。</translation>
    </message>
    <message>
        <source>You have answered this.</source>
        <translation>你已经回答过这道题。</translation>
    </message>
    <message>
        <source>This step cannot be played.</source>
        <translation>这一步无法播放。</translation>
    </message>
    <message>
        <source>Running your script on this data and on other data…</source>
        <translation>正在用这份数据和其他数据运行你的脚本…</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>Goal reached, on other data too.</source>
        <translation>目标达成，换了数据也正确。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>答案如下。</translation>
    </message>
    <message>
        <source>The editor shows one solution. Your own script is kept.</source>
        <translation>编辑器中是一种参考答案。你自己的脚本仍然保留着。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>下一条提示</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>My script</source>
        <translation>我的脚本</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>rddlab::app::LessonsPage</name>
    <message>
        <source>Open a folder of lessons</source>
        <translation>打开课程目录</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Your progress has been written to %1.</source>
        <translation>你的进度已写入 %1。</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>导入进度</translation>
    </message>
    <message>
        <source>Progress (*.json);;All files (*)</source>
        <translation>进度 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The progress in %1 has been added to yours.</source>
        <translation>%1 中的进度已并入你的进度。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Practice · %1 of %2 right unaided</source>
        <translation>练习 · %2 题中独立答对 %1 题</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>The folder of lessons has a fault. It is read again when you save.</source>
        <translation>课程目录中有错误。保存后会重新读取。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::LineagePanel</name>
    <message>
        <source>Lineage</source>
        <translation>血缘</translation>
    </message>
    <message>
        <source>Zoom the lineage out</source>
        <translation>缩小血缘图</translation>
    </message>
    <message>
        <source>Zoom the lineage in</source>
        <translation>放大血缘图</translation>
    </message>
    <message>
        <source>Show the whole lineage</source>
        <translation>显示完整血缘</translation>
    </message>
</context>
<context>
    <name>rddlab::app::MainWindow</name>
    <message>
        <source>%1 is not a script, a trace or a lesson.</source>
        <translation>%1 不是脚本、轨迹或课程。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>新建脚本</translation>
    </message>
    <message>
        <source>Open a script or a trace…</source>
        <translation>打开脚本或轨迹…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>示例…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Hide or show the script</source>
        <translation>隐藏或显示脚本</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 – RDD Lab</source>
        <translation>%1 – RDD Lab</translation>
    </message>
    <message>
        <source>Close, and lose the unsaved changes?</source>
        <translation>要关闭并丢弃未保存的修改吗？</translation>
    </message>
    <message>
        <source>They could not be kept as a draft.</source>
        <translation>这些修改没能保存为草稿。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Switch language, and lose the unsaved changes?</source>
        <translation>切换语言并丢弃未保存的修改？</translation>
    </message>
    <message>
        <source>Switch anyway</source>
        <translation>仍然切换</translation>
    </message>
</context>
<context>
    <name>rddlab::app::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Go to the end (End)</source>
        <translation>跳到结尾（End）</translation>
    </message>
    <message>
        <source>1 line to come</source>
        <translation>还有 1 行</translation>
    </message>
    <message>
        <source>%L1 lines to come</source>
        <translation>还有 %L1 行</translation>
    </message>
    <message>
        <source>Saved files (%L1)</source>
        <translation>保存的文件（%L1）</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines; Copy takes them all.</source>
        <translation>共 %L2 行，显示最后 %L1 行；“复制”会复制全部。</translation>
    </message>
    <message>
        <source>The script printed more than the window keeps. Use rddlab run to get all of it.</source>
        <translation>脚本的输出超过了窗口保留的量。要得到全部输出，请使用 rddlab run。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::OutputView</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>stage %1, partition %2</source>
        <translation>阶段 %1，分区 %2</translation>
    </message>
</context>
<context>
    <name>rddlab::app::Panel</name>
    <message>
        <source>Fold or unfold %1</source>
        <translation>折叠或展开%1</translation>
    </message>
</context>
<context>
    <name>rddlab::app::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Press Run (Ctrl+Enter) when the script is ready.</source>
        <translation>脚本写好后请按“运行”（Ctrl+Enter）。</translation>
    </message>
    <message>
        <source>The script has not run</source>
        <translation>脚本还没有运行</translation>
    </message>
    <message>
        <source>The message under the script says why.</source>
        <translation>脚本下方的消息说明了原因。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::PlaygroundPage</name>
    <message>
        <source>Your changes are not being kept as a draft, so save them yourself. %1</source>
        <translation>你的修改没能保存为草稿，请自行保存。%1</translation>
    </message>
    <message>
        <source>Untitled script</source>
        <translation>未命名脚本</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Open a script or a trace</source>
        <translation>打开脚本或轨迹</translation>
    </message>
    <message>
        <source>Scripts and traces (*.scala *.sc *.txt *.rddtrace);;All files (*)</source>
        <translation>脚本和轨迹 (*.scala *.sc *.txt *.rddtrace);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the changes to this script?</source>
        <translation>要保存对这个脚本的修改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>不保存的话，修改将会丢失。</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace the changes that another program made?</source>
        <translation>要覆盖其他程序所做的修改吗？</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened here.</source>
        <translation>%1 在这里打开之后被修改过。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Another program has changed %1. The editor still has your version.</source>
        <translation>其他程序修改了 %1。编辑器中仍是你的版本。</translation>
    </message>
    <message>
        <source>Load theirs and drop my changes</source>
        <translation>载入对方的版本，放弃我的修改</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to write it again.</source>
        <translation>%1 已被移动或删除。保存即可重新写出。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::ProblemBanner</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 of %2 ›</source>
        <translation>%1/%2 ›</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Show the failure</source>
        <translation>查看失败处</translation>
    </message>
    <message>
        <source>The file to read for %1</source>
        <translation>为 %1 选择要读取的文件</translation>
    </message>
    <message>
        <source>That text was not pasted: a script can be at most %1 MB.</source>
        <translation>没有粘贴这段文字：脚本最大为 %1 MB。</translation>
    </message>
    <message>
        <source>Keep data in a file of its own, and drop the file on this window.</source>
        <translation>请把数据放在单独的文件里，再把文件拖到这个窗口上。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::Runner</name>
    <message>
        <source>Could not open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large for a trace: the limit is 1 GB.</source>
        <translation>%1 对轨迹来说太大了：上限是 1 GB。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::SavedFilesDialog</name>
    <message>
        <source>Saved files</source>
        <translation>保存的文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>这个文件是空的。</translation>
    </message>
    <message>
        <source>Save this folder…</source>
        <translation>保存这个目录…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>saveAsTextFile writes one file for each partition. The script reruns as you type, so nothing goes to the disk until you save it here.</source>
        <translation>saveAsTextFile 为每个分区写一个文件。脚本会随输入不断重新运行，所以在你点击保存之前不会写入磁盘。</translation>
    </message>
    <message>
        <source>Where to put %1</source>
        <translation>把 %1 放在哪里</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another place.</source>
        <translation>%1 已经存在。请换一个位置。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>These files are too large for the window to keep. Use rddlab run to write them.</source>
        <translation>这些文件太大，窗口无法保留。请用 rddlab run 写出它们。</translation>
    </message>
    <message>
        <source>Could not create %1.</source>
        <translation>无法创建 %1。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::ScriptPanel</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run the script again (Ctrl+Enter)</source>
        <translation>重新运行脚本（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Stop the run (Ctrl+.)</source>
        <translation>停止运行（Ctrl+.）</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>运行进度</translation>
    </message>
    <message>
        <source>Paste Spark code in Scala here. sc is ready to use.</source>
        <translation>在这里粘贴 Scala 写的 Spark 代码。sc 可以直接使用。</translation>
    </message>
    <message>
        <source>job %1, stage %2: %3 of %4 tasks</source>
        <translation>作业 %1，阶段 %2：任务 %3/%4</translation>
    </message>
    <message>
        <source>waiting for Run (Ctrl+Enter)</source>
        <translation>等待运行（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>waiting for your prediction</source>
        <translation>等待你的预测</translation>
    </message>
    <message>
        <source>took %L1 s</source>
        <translation>用时 %L1 秒</translation>
    </message>
    <message>
        <source>reruns as you type</source>
        <translation>边输入边运行</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
</context>
<context>
    <name>rddlab::app::SortingBoard</name>
    <message>
        <source>Drag it to a partition, or click to move it on</source>
        <translation>把它拖到某个分区，或点击移到下一个分区</translation>
    </message>
    <message>
        <source>In partition %1</source>
        <translation>在分区 %1 中</translation>
    </message>
</context>
<context>
    <name>rddlab::app::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还没到</translation>
    </message>
    <message>
        <source>On the driver, with no job running</source>
        <translation>在 Driver 上，没有作业在运行</translation>
    </message>
    <message>
        <source>Job %1 (%2)</source>
        <translation>作业 %1（%2）</translation>
    </message>
    <message>
        <source>Job %1 (%2), stage %3, task of partition %4</source>
        <translation>作业 %1（%2），阶段 %3，分区 %4 的任务</translation>
    </message>
    <message>
        <source>build lineage</source>
        <translation>构建血缘</translation>
    </message>
    <message>
        <source>build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
</context>
<context>
    <name>rddlab::app::TopBar</name>
    <message>
        <source>How many cores Spark has: the default number of partitions, and of tasks at once</source>
        <translation>Spark 的核数：它决定默认的分区数和同时运行的任务数</translation>
    </message>
    <message>
        <source>Check on Spark</source>
        <translation>用 Spark 验证</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Switch between English and Chinese</source>
        <translation>切换中文和英文</translation>
    </message>
    <message>
        <source>Files, theme and help (F10)</source>
        <translation>文件、主题和帮助（F10）</translation>
    </message>
</context>
<context>
    <name>rddlab::app::TransportBar</name>
    <message>
        <source>To the start (Home)</source>
        <translation>回到开头（Home）</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>How far one step goes ([ and ])</source>
        <translation>一步走多远（[ 和 ]）</translation>
    </message>
    <message>
        <source>Speed (, and .)</source>
        <translation>速度（, 和 .）</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>并行</translation>
    </message>
    <message>
        <source>by call</source>
        <translation>按调用</translation>
    </message>
    <message>
        <source>by record</source>
        <translation>按记录</translation>
    </message>
    <message>
        <source>by task</source>
        <translation>按任务</translation>
    </message>
    <message>
        <source>by stage</source>
        <translation>按阶段</translation>
    </message>
    <message>
        <source>by job</source>
        <translation>按作业</translation>
    </message>
    <message>
        <source>Play a stage&apos;s tasks at the same time, as many as local[N] has cores (T)</source>
        <translation>同时播放一个阶段的多个任务，个数等于 local[N] 的核数（T）</translation>
    </message>
    <message>
        <source>Go to a step (Ctrl+G)</source>
        <translation>转到某一步（Ctrl+G）</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>转到某一步</translation>
    </message>
    <message>
        <source>Step:</source>
        <translation>步骤：</translation>
    </message>
    <message>
        <source>step %L1 of %L2</source>
        <translation>第 %L1/%L2 步</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
</context>
<context>
    <name>rddlab::app::VerifyDialog</name>
    <message>
        <source>Run it on Spark</source>
        <translation>在 Spark 上运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check on Spark</source>
        <translation>用 Spark 验证</translation>
    </message>
    <message>
        <source>Run this script on the real Spark installed on this computer, and compare the results?</source>
        <translation>要在这台电脑安装的 Spark 上运行这个脚本并比较结果吗？</translation>
    </message>
    <message>
        <source>There the script has all your rights: it can read, change and delete your files, and use the network. Go on only if you trust it.</source>
        <translation>在那里脚本拥有你的全部权限：它可以读取、修改和删除你的文件，也可以使用网络。请只在信任它时继续。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Spark is running the script. It takes about ten seconds to start.</source>
        <translation>Spark 正在运行脚本。启动大约需要十秒。</translation>
    </message>
    <message>
        <source>The script could not be checked on Spark.</source>
        <translation>无法在 Spark 上核对此脚本。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>rddlab::app::ViewPanel</name>
    <message>
        <source>Flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>血缘</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Lose an executor</source>
        <translation>丢失一个 Executor</translation>
    </message>
    <message>
        <source>Every RDD</source>
        <translation>所有 RDD</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>缩小（-）</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大（+）</translation>
    </message>
    <message>
        <source>Show the whole picture, or go back (0)</source>
        <translation>显示全图，或还原（0）</translation>
    </message>
    <message>
        <source>Also show the RDDs that an operator makes inside itself</source>
        <translation>同时显示算子内部创建的 RDD</translation>
    </message>
    <message>
        <source>Executor %1</source>
        <translation>Executor %1</translation>
    </message>
    <message>
        <source>Old picture: the script has changed</source>
        <translation>旧图：脚本已改动</translation>
    </message>
    <message>
        <source>No task is left to run, so nothing would need recomputing. Step back to before a task, then lose the executor.</source>
        <translation>已经没有任务要运行，所以不会有重新计算。请先退回到某个任务之前，再让 Executor 丢失。</translation>
    </message>
</context>
<context>
    <name>rddlab::app::Workbench</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
</context>
<context>
    <name>rddlab::app::WorkerCall</name>
    <message>
        <source>Could not start the process that runs scripts: %1</source>
        <translation>无法启动运行脚本的进程：%1</translation>
    </message>
    <message>
        <source>The run ended unexpectedly. It may have needed more memory than this computer has.</source>
        <translation>运行意外结束。可能是它需要的内存超过了这台电脑的内存。</translation>
    </message>
</context>
<context>
    <name>rddlab::verify::Verification</name>
    <message>
        <source>rddlab cannot run this script, so there is nothing to compare.</source>
        <translation>rddlab 无法运行这个脚本，所以没有可比较的内容。</translation>
    </message>
    <message>
        <source>Spark rejects an old idiom or a missing import in %1, and was given the modern spelling.</source>
        <translation>Spark 不接受%1中的旧写法或缺少的导入，已改用新写法交给它运行。</translation>
    </message>
    <message>
        <source>Not compared: Spark %1 rejects an old idiom in %2, which rddlab still runs. The note gives the modern spelling.</source>
        <translation>未比较：Spark %1 不接受%2中的旧写法，而 rddlab 仍然支持。提示中给出了新写法。</translation>
    </message>
    <message>
        <source>Not compared: Spark failed in %1, before it reached the mistake that rddlab reports.</source>
        <translation>未比较：Spark 在%1失败了，还没到 rddlab 报告的错误处。</translation>
    </message>
    <message>
        <source>Not compared: spark-shell failed in %1 as it is known to when a task&apos;s function uses a top-level name. Put the code in an object with a main method, and verify that.</source>
        <translation>未比较：spark-shell 在%1失败了，这是任务的函数使用顶层名字时的已知问题。请把代码放进带 main 方法的 object 再验证。</translation>
    </message>
    <message>
        <source>Tasks printed in another order on Spark, which leaves that order to chance.</source>
        <translation>在 Spark 上任务打印的顺序不同，而这个顺序本来就是不确定的。</translation>
    </message>
    <message>
        <source>Some results change from run to run, by chance or with the time, and were not compared.</source>
        <translation>有些结果因随机或时间而每次不同，未作比较。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 到 %2 行</translation>
    </message>
    <message>
        <source>rddlab agrees with Spark %1: neither compiles this script.</source>
        <translation>rddlab 与 Spark %1 一致：两者都无法编译这个脚本。</translation>
    </message>
    <message>
        <source>rddlab agrees with Spark %1: both print the same, then fail with %2.</source>
        <translation>rddlab 与 Spark %1 一致：两者输出相同，然后都以 %2 失败。</translation>
    </message>
    <message>
        <source>rddlab agrees with Spark %1 on what the driver prints (lines: %2).</source>
        <translation>rddlab 与 Spark %1 在 Driver 的输出上一致（%2 行）。</translation>
    </message>
    <message>
        <source>rddlab agrees with Spark %1 on the output, stages and shuffles (lines: %2, jobs: %3).</source>
        <translation>rddlab 与 Spark %1 在输出、阶段和 Shuffle 上一致（%2 行，%3 个作业）。</translation>
    </message>
    <message>
        <source>rddlab differs from Spark %1 in how the script ends.</source>
        <translation>rddlab 与 Spark %1 在脚本的结束方式上不同。</translation>
    </message>
    <message>
        <source>rddlab differs from Spark %1 at printed line %2.</source>
        <translation>rddlab 与 Spark %1 在输出的第 %2 行不同。</translation>
    </message>
    <message>
        <source>rddlab differs from Spark %1 in the stages of job %2.</source>
        <translation>rddlab 与 Spark %1 在作业 %2 的阶段上不同。</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>In %1 Spark said: %2</source>
        <translation>Spark 在%1报告：%2</translation>
    </message>
    <message>
        <source>rddlab follows Spark 4.1. Other versions print some values, and order some records, differently.</source>
        <translation>rddlab 以 Spark 4.1 为准。其他版本打印某些值、排列某些记录的方式会有不同。</translation>
    </message>
</context>
<context>
    <name>rddlab::visual::LineageWidget</name>
    <message>
        <source>Lineage</source>
        <translation>血缘</translation>
    </message>
</context>
<context>
    <name>rddlab::visual::PartitionRecordsModel</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
</context>
<context>
    <name>rddlab::visual::PartitionSizesModel</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
</context>
<context>
    <name>rddlab::visual::PartitionsWidget</name>
    <message>
        <source>RDD to show</source>
        <translation>要显示的 RDD</translation>
    </message>
    <message>
        <source>Search records</source>
        <translation>搜索记录</translation>
    </message>
    <message>
        <source>Partition sizes</source>
        <translation>分区大小</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Follow the run</source>
        <translation>跟随运行</translation>
    </message>
</context>
</TS>
