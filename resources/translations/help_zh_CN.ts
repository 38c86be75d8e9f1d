<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Help</name>
    <message>
        <source>The type of every value.</source>
        <translation>所有值的类型。</translation>
    </message>
    <message>
        <source>Whether the two are equal.</source>
        <translation>两者是否相等。</translation>
    </message>
    <message>
        <source>Whether the two differ.</source>
        <translation>两者是否不等。</translation>
    </message>
    <message>
        <source>A pair of this and the value.</source>
        <translation>由此值和 value 组成的二元组。</translation>
    </message>
    <message>
        <source>Whether this is a T.</source>
        <translation>此值是否为 T。</translation>
    </message>
    <message>
        <source>This as a T; throws ClassCastException if it is not one.</source>
        <translation>把此值当作 T；不是则抛出 ClassCastException。</translation>
    </message>
    <message>
        <source>This value as text.</source>
        <translation>此值的文本形式。</translation>
    </message>
    <message>
        <source>The hash that a HashPartitioner uses.</source>
        <translation>HashPartitioner 使用的哈希值。</translation>
    </message>
    <message>
        <source>The hash that Scala&apos;s collections use.</source>
        <translation>Scala 集合使用的哈希值。</translation>
    </message>
    <message>
        <source>Java&apos;s equality, under which 1 differs from 1L.</source>
        <translation>Java 的相等性，其中 1 不等于 1L。</translation>
    </message>
    <message>
        <source>This value, formatted by %s, %d or %.2f.</source>
        <translation>按 %s、%d 或 %.2f 格式化此值。</translation>
    </message>
    <message>
        <source>This value; throws AssertionError unless it passes the test.</source>
        <translation>此值本身；不满足条件则抛出 AssertionError。</translation>
    </message>
    <message>
        <source>The class of this value.</source>
        <translation>此值所属的类。</translation>
    </message>
    <message>
        <source>The type of every object.</source>
        <translation>所有对象的类型。</translation>
    </message>
    <message>
        <source>Whether the two are the same object.</source>
        <translation>两者是否为同一个对象。</translation>
    </message>
    <message>
        <source>Whether the two are different objects.</source>
        <translation>两者是否为不同的对象。</translation>
    </message>
    <message>
        <source>Runs the body.</source>
        <translation>运行代码块。</translation>
    </message>
    <message>
        <source>The type of numbers, Booleans and Unit.</source>
        <translation>数值、Boolean 和 Unit 的类型。</translation>
    </message>
    <message>
        <source>The type of what never gives a value.</source>
        <translation>永远不产生值的表达式的类型。</translation>
    </message>
    <message>
        <source>The type of null.</source>
        <translation>null 的类型。</translation>
    </message>
    <message>
        <source>Marks a class whose objects can be sent to tasks.</source>
        <translation>标记一个类，使其对象可以发送给任务。</translation>
    </message>
    <message>
        <source>A tuple or a case class.</source>
        <translation>元组或样例类。</translation>
    </message>
    <message>
        <source>The number of fields.</source>
        <translation>字段个数。</translation>
    </message>
    <message>
        <source>The name of the class.</source>
        <translation>类名。</translation>
    </message>
    <message>
        <source>A field, counted from 0.</source>
        <translation>某个字段，从 0 开始计。</translation>
    </message>
    <message>
        <source>A field&apos;s name.</source>
        <translation>字段名。</translation>
    </message>
    <message>
        <source>The fields.</source>
        <translation>所有字段。</translation>
    </message>
    <message>
        <source>The fields&apos; names.</source>
        <translation>所有字段名。</translation>
    </message>
    <message>
        <source>Makes an object&apos;s body the program.</source>
        <translation>把对象的主体作为程序运行。</translation>
    </message>
    <message>
        <source>Any text.</source>
        <translation>任意文本。</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>字符个数。</translation>
    </message>
    <message>
        <source>The character at an index, counted from 0.</source>
        <translation>某个下标处的字符，从 0 开始计。</translation>
    </message>
    <message>
        <source>The text from one index until another.</source>
        <translation>两个下标之间的文本，不含末端。</translation>
    </message>
    <message>
        <source>Has an order of its own.</source>
        <translation>自带顺序。</translation>
    </message>
    <message>
        <source>Negative, zero or positive as this is less than, equal to or greater than that.</source>
        <translation>此值小于、等于、大于 that 时分别为负数、零、正数。</translation>
    </message>
    <message>
        <source>Text.</source>
        <translation>文本。</translation>
    </message>
    <message>
        <source>This text followed by the other value&apos;s.</source>
        <translation>此文本后接另一个值的文本。</translation>
    </message>
    <message>
        <source>Whether it has no characters.</source>
        <translation>是否没有字符。</translation>
    </message>
    <message>
        <source>Whether it has a character.</source>
        <translation>是否有字符。</translation>
    </message>
    <message>
        <source>Whether it has nothing but white space.</source>
        <translation>是否只含空白。</translation>
    </message>
    <message>
        <source>The Unicode number at an index.</source>
        <translation>某个下标处的 Unicode 码点。</translation>
    </message>
    <message>
        <source>The number of Unicode characters in a stretch.</source>
        <translation>一段范围内的 Unicode 字符数。</translation>
    </message>
    <message>
        <source>Where a text first occurs, or -1.</source>
        <translation>文本首次出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Where a character first occurs, or -1.</source>
        <translation>字符首次出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Where a text last occurs, or -1.</source>
        <translation>文本最后出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Where a character last occurs, or -1.</source>
        <translation>字符最后出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Whether a text occurs in it.</source>
        <translation>是否包含某段文本。</translation>
    </message>
    <message>
        <source>Whether a character occurs in it.</source>
        <translation>是否包含某个字符。</translation>
    </message>
    <message>
        <source>Whether it starts with a text.</source>
        <translation>是否以某段文本开头。</translation>
    </message>
    <message>
        <source>Whether a text occurs at an index.</source>
        <translation>某段文本是否出现在指定下标处。</translation>
    </message>
    <message>
        <source>Whether a stretch equals one of another text.</source>
        <translation>一段内容是否与另一文本的一段相同。</translation>
    </message>
    <message>
        <source>Whether it ends with a text.</source>
        <translation>是否以某段文本结尾。</translation>
    </message>
    <message>
        <source>Negative if it sorts first, 0 if equal, else positive.</source>
        <translation>排在前面为负数，相等为 0，否则为正数。</translation>
    </message>
    <message>
        <source>Compares without regard to case.</source>
        <translation>忽略大小写比较。</translation>
    </message>
    <message>
        <source>Whether it is equal but for case.</source>
        <translation>忽略大小写后是否相等。</translation>
    </message>
    <message>
        <source>Whether it has the same characters.</source>
        <translation>字符是否完全相同。</translation>
    </message>
    <message>
        <source>The characters.</source>
        <translation>所有字符。</translation>
    </message>
    <message>
        <source>The bytes in UTF-8.</source>
        <translation>UTF-8 字节。</translation>
    </message>
    <message>
        <source>The bytes in a character set.</source>
        <translation>指定字符集下的字节。</translation>
    </message>
    <message>
        <source>Whether this comes before that.</source>
        <translation>此值是否排在 that 之前。</translation>
    </message>
    <message>
        <source>Whether this does not come after that.</source>
        <translation>此值是否不排在 that 之后。</translation>
    </message>
    <message>
        <source>Whether this comes after that.</source>
        <translation>此值是否排在 that 之后。</translation>
    </message>
    <message>
        <source>Whether this does not come before that.</source>
        <translation>此值是否不排在 that 之前。</translation>
    </message>
    <message>
        <source>The text from an index on.</source>
        <translation>从某个下标起的文本。</translation>
    </message>
    <message>
        <source>Like substring, but any indices will do.</source>
        <translation>类似 substring，但下标可以越界。</translation>
    </message>
    <message>
        <source>The first n characters.</source>
        <translation>前 n 个字符。</translation>
    </message>
    <message>
        <source>All but the first n characters.</source>
        <translation>去掉前 n 个字符。</translation>
    </message>
    <message>
        <source>The last n characters.</source>
        <translation>后 n 个字符。</translation>
    </message>
    <message>
        <source>All but the last n characters.</source>
        <translation>去掉后 n 个字符。</translation>
    </message>
    <message>
        <source>Without spaces at either end.</source>
        <translation>去掉两端的空白。</translation>
    </message>
    <message>
        <source>Without Unicode white space at either end.</source>
        <translation>去掉两端的 Unicode 空白。</translation>
    </message>
    <message>
        <source>Without white space at the start.</source>
        <translation>去掉开头的空白。</translation>
    </message>
    <message>
        <source>Without white space at the end.</source>
        <translation>去掉末尾的空白。</translation>
    </message>
    <message>
        <source>Without this start, if it has it.</source>
        <translation>若有此前缀则去掉。</translation>
    </message>
    <message>
        <source>Without this end, if it has it.</source>
        <translation>若有此后缀则去掉。</translation>
    </message>
    <message>
        <source>Without a final line break.</source>
        <translation>去掉末尾的换行。</translation>
    </message>
    <message>
        <source>Cuts each line up to its leading bar.</source>
        <translation>去掉每行开头到竖线为止的部分。</translation>
    </message>
    <message>
        <source>Cuts each line up to this leading character.</source>
        <translation>去掉每行开头到此字符为止的部分。</translation>
    </message>
    <message>
        <source>Cuts at each match of a regular expression. Empty fields at the end are dropped.</source>
        <translation>按正则表达式切分，末尾的空字段会被丢弃。</translation>
    </message>
    <message>
        <source>Cuts into at most limit fields; -1 keeps the empty ones at the end.</source>
        <translation>最多切成 limit 个字段；-1 保留末尾的空字段。</translation>
    </message>
    <message>
        <source>Cuts at each such character.</source>
        <translation>按此字符切分。</translation>
    </message>
    <message>
        <source>Cuts at each of these characters.</source>
        <translation>按这些字符切分。</translation>
    </message>
    <message>
        <source>The lines.</source>
        <translation>各行。</translation>
    </message>
    <message>
        <source>In small letters.</source>
        <translation>转为小写。</translation>
    </message>
    <message>
        <source>In capitals.</source>
        <translation>转为大写。</translation>
    </message>
    <message>
        <source>With a capital first letter.</source>
        <translation>首字母大写。</translation>
    </message>
    <message>
        <source>Both texts, joined.</source>
        <translation>连接两段文本。</translation>
    </message>
    <message>
        <source>The same text.</source>
        <translation>同一段文本。</translation>
    </message>
    <message>
        <source>The characters backwards.</source>
        <translation>反转字符。</translation>
    </message>
    <message>
        <source>The text n times.</source>
        <translation>把文本重复 n 次。</translation>
    </message>
    <message>
        <source>Replaces each occurrence of a plain text.</source>
        <translation>替换每一处普通文本。</translation>
    </message>
    <message>
        <source>Replaces each such character.</source>
        <translation>替换每个这样的字符。</translation>
    </message>
    <message>
        <source>Replaces each match of a regular expression; $1 is its first group.</source>
        <translation>替换正则表达式的每处匹配；$1 是第一个分组。</translation>
    </message>
    <message>
        <source>Replaces the first match of a regular expression.</source>
        <translation>替换正则表达式的第一处匹配。</translation>
    </message>
    <message>
        <source>Whether the whole text matches a regular expression.</source>
        <translation>整段文本是否匹配正则表达式。</translation>
    </message>
    <message>
        <source>Fills each %s, %d or %.2f with an argument.</source>
        <translation>用参数填入各个 %s、%d 或 %.2f。</translation>
    </message>
    <message>
        <source>The number that it spells; else a NumberFormatException.</source>
        <translation>文本表示的数；否则抛出 NumberFormatException。</translation>
    </message>
    <message>
        <source>The number that it spells, if any.</source>
        <translation>文本表示的数（如果有）。</translation>
    </message>
    <message>
        <source>The truth value that it spells, if any.</source>
        <translation>文本表示的布尔值（如果有）。</translation>
    </message>
    <message>
        <source>The truth value that it spells; else an IllegalArgumentException.</source>
        <translation>文本表示的布尔值；否则抛出 IllegalArgumentException。</translation>
    </message>
    <message>
        <source>The text of these characters.</source>
        <translation>由这些字符组成的文本。</translation>
    </message>
    <message>
        <source>The text of some of these characters.</source>
        <translation>由其中部分字符组成的文本。</translation>
    </message>
    <message>
        <source>The text of these bytes.</source>
        <translation>由这些字节组成的文本。</translation>
    </message>
    <message>
        <source>This text as a regular expression.</source>
        <translation>把此文本作为正则表达式。</translation>
    </message>
    <message>
        <source>A regular expression with names for its groups.</source>
        <translation>分组带名字的正则表达式。</translation>
    </message>
    <message>
        <source>The characters as a Seq.</source>
        <translation>把字符作为 Seq。</translation>
    </message>
    <message>
        <source>Stands for the class of T; rddlab supplies it.</source>
        <translation>代表 T 的类，由 rddlab 自动提供。</translation>
    </message>
    <message>
        <source>No value, written ().</source>
        <translation>没有值，写作 ()。</translation>
    </message>
    <message>
        <source>True or false.</source>
        <translation>真或假。</translation>
    </message>
    <message>
        <source>The opposite.</source>
        <translation>取反。</translation>
    </message>
    <message>
        <source>Both; the right side runs only if the left is true.</source>
        <translation>与；左边为真时才计算右边。</translation>
    </message>
    <message>
        <source>Either; the right side runs only if the left is false.</source>
        <translation>或；左边为假时才计算右边。</translation>
    </message>
    <message>
        <source>Both, with both sides run.</source>
        <translation>与，两边都计算。</translation>
    </message>
    <message>
        <source>Either, with both sides run.</source>
        <translation>或，两边都计算。</translation>
    </message>
    <message>
        <source>Exactly one of the two.</source>
        <translation>恰有一个为真。</translation>
    </message>
    <message>
        <source>false comes before true.</source>
        <translation>false 排在 true 之前。</translation>
    </message>
    <message>
        <source>The value itself.</source>
        <translation>值本身。</translation>
    </message>
    <message>
        <source>One UTF-16 unit, which is also a number.</source>
        <translation>一个 UTF-16 代码单元，也是一个数。</translation>
    </message>
    <message>
        <source>The sum, in the wider of the two types.</source>
        <translation>和，类型取两者中较宽的。</translation>
    </message>
    <message>
        <source>The difference.</source>
        <translation>差。</translation>
    </message>
    <message>
        <source>The product.</source>
        <translation>积。</translation>
    </message>
    <message>
        <source>The quotient; between whole numbers the fraction is dropped.</source>
        <translation>商；整数相除会舍去小数部分。</translation>
    </message>
    <message>
        <source>The remainder, with the sign of this number.</source>
        <translation>余数，符号与此数相同。</translation>
    </message>
    <message>
        <source>Whether this is less.</source>
        <translation>是否小于。</translation>
    </message>
    <message>
        <source>Whether this is less or equal.</source>
        <translation>是否小于或等于。</translation>
    </message>
    <message>
        <source>Whether this is greater.</source>
        <translation>是否大于。</translation>
    </message>
    <message>
        <source>Whether this is greater or equal.</source>
        <translation>是否大于或等于。</translation>
    </message>
    <message>
        <source>The negation.</source>
        <translation>相反数。</translation>
    </message>
    <message>
        <source>The number itself.</source>
        <translation>数本身。</translation>
    </message>
    <message>
        <source>The character with this code.</source>
        <translation>此编码对应的字符。</translation>
    </message>
    <message>
        <source>The low 8 bits.</source>
        <translation>低 8 位。</translation>
    </message>
    <message>
        <source>The low 16 bits.</source>
        <translation>低 16 位。</translation>
    </message>
    <message>
        <source>As an Int, without any fraction.</source>
        <translation>转为 Int，舍去小数部分。</translation>
    </message>
    <message>
        <source>As a Long, without any fraction.</source>
        <translation>转为 Long，舍去小数部分。</translation>
    </message>
    <message>
        <source>As a Float.</source>
        <translation>转为 Float。</translation>
    </message>
    <message>
        <source>As a Double.</source>
        <translation>转为 Double。</translation>
    </message>
    <message>
        <source>The bits set in both.</source>
        <translation>按位与。</translation>
    </message>
    <message>
        <source>The bits set in either.</source>
        <translation>按位或。</translation>
    </message>
    <message>
        <source>The bits set in exactly one.</source>
        <translation>按位异或。</translation>
    </message>
    <message>
        <source>Shifted left.</source>
        <translation>左移。</translation>
    </message>
    <message>
        <source>Shifted right, keeping the sign.</source>
        <translation>右移，保留符号。</translation>
    </message>
    <message>
        <source>Shifted right, filling with zeros.</source>
        <translation>右移，高位补零。</translation>
    </message>
    <message>
        <source>With every bit flipped.</source>
        <translation>按位取反。</translation>
    </message>
    <message>
        <source>Whether it is a digit.</source>
        <translation>是否为数字。</translation>
    </message>
    <message>
        <source>Whether it is a letter of any script.</source>
        <translation>是否为任意文字的字母。</translation>
    </message>
    <message>
        <source>Whether it is a letter or a digit.</source>
        <translation>是否为字母或数字。</translation>
    </message>
    <message>
        <source>Whether it is a space, tab or line break.</source>
        <translation>是否为空格、制表符或换行。</translation>
    </message>
    <message>
        <source>Whether it is one of Unicode&apos;s spaces.</source>
        <translation>是否为 Unicode 空格。</translation>
    </message>
    <message>
        <source>Whether it is a capital.</source>
        <translation>是否为大写字母。</translation>
    </message>
    <message>
        <source>Whether it is a small letter.</source>
        <translation>是否为小写字母。</translation>
    </message>
    <message>
        <source>Whether it is a control character.</source>
        <translation>是否为控制字符。</translation>
    </message>
    <message>
        <source>Whether it is half of a pair.</source>
        <translation>是否为代理对的一半。</translation>
    </message>
    <message>
        <source>Whether it is the first half of a pair.</source>
        <translation>是否为代理对的前一半。</translation>
    </message>
    <message>
        <source>Whether it is the second half of a pair.</source>
        <translation>是否为代理对的后一半。</translation>
    </message>
    <message>
        <source>The capital.</source>
        <translation>对应的大写字母。</translation>
    </message>
    <message>
        <source>The small letter.</source>
        <translation>对应的小写字母。</translation>
    </message>
    <message>
        <source>The digit&apos;s value; letters count from 10.</source>
        <translation>数字的值；字母从 10 开始。</translation>
    </message>
    <message>
        <source>The character itself.</source>
        <translation>字符本身。</translation>
    </message>
    <message>
        <source>The same as toInt.</source>
        <translation>同 toInt。</translation>
    </message>
    <message>
        <source>The same as toLong.</source>
        <translation>同 toLong。</translation>
    </message>
    <message>
        <source>The same as toFloat.</source>
        <translation>同 toFloat。</translation>
    </message>
    <message>
        <source>The same as toDouble.</source>
        <translation>同 toDouble。</translation>
    </message>
    <message>
        <source>The size, without a sign.</source>
        <translation>绝对值。</translation>
    </message>
    <message>
        <source>The greater.</source>
        <translation>较大者。</translation>
    </message>
    <message>
        <source>The lesser.</source>
        <translation>较小者。</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1、0 或 1。</translation>
    </message>
    <message>
        <source>Negative if this is less, 0 if equal, else positive.</source>
        <translation>较小为负数，相等为 0，否则为正数。</translation>
    </message>
    <message>
        <source>Whether a Byte holds it exactly.</source>
        <translation>能否用 Byte 精确表示。</translation>
    </message>
    <message>
        <source>Whether a Short holds it exactly.</source>
        <translation>能否用 Short 精确表示。</translation>
    </message>
    <message>
        <source>Whether an Int holds it exactly.</source>
        <translation>能否用 Int 精确表示。</translation>
    </message>
    <message>
        <source>The range from this up to and including end.</source>
        <translation>从此数到 end 的区间，包含 end。</translation>
    </message>
    <message>
        <source>The range from this up to, but without, end.</source>
        <translation>从此数到 end 的区间，不含 end。</translation>
    </message>
    <message>
        <source>A whole number of 8 bits.</source>
        <translation>8 位整数。</translation>
    </message>
    <message>
        <source>Java&apos;s boxing, which changes nothing here.</source>
        <translation>Java 的装箱，在这里没有区别。</translation>
    </message>
    <message>
        <source>The number that a text spells.</source>
        <translation>文本表示的数。</translation>
    </message>
    <message>
        <source>A whole number of 16 bits.</source>
        <translation>16 位整数。</translation>
    </message>
    <message>
        <source>A whole number of 32 bits, which wraps around.</source>
        <translation>32 位整数，溢出时回绕。</translation>
    </message>
    <message>
        <source>The nearest whole number; a half goes up.</source>
        <translation>最接近的整数，0.5 向上取。</translation>
    </message>
    <message>
        <source>Rounded down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounded up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>This angle in radians.</source>
        <translation>把此角度转为弧度。</translation>
    </message>
    <message>
        <source>This angle in degrees.</source>
        <translation>把此弧度转为角度。</translation>
    </message>
    <message>
        <source>Whether it is not a number.</source>
        <translation>是否为 NaN。</translation>
    </message>
    <message>
        <source>Whether it is infinite.</source>
        <translation>是否为无穷大。</translation>
    </message>
    <message>
        <source>Whether it is positive infinity.</source>
        <translation>是否为正无穷。</translation>
    </message>
    <message>
        <source>Whether it is negative infinity.</source>
        <translation>是否为负无穷。</translation>
    </message>
    <message>
        <source>Whether it is an ordinary number.</source>
        <translation>是否为有限的数。</translation>
    </message>
    <message>
        <source>Whether it has no fraction.</source>
        <translation>是否没有小数部分。</translation>
    </message>
    <message>
        <source>The bits, in base 2.</source>
        <translation>二进制表示。</translation>
    </message>
    <message>
        <source>The bits, in base 8.</source>
        <translation>八进制表示。</translation>
    </message>
    <message>
        <source>The bits, in base 16.</source>
        <translation>十六进制表示。</translation>
    </message>
    <message>
        <source>A whole number of 64 bits.</source>
        <translation>64 位整数。</translation>
    </message>
    <message>
        <source>A floating-point number of 32 bits.</source>
        <translation>32 位浮点数。</translation>
    </message>
    <message>
        <source>A floating-point number of 64 bits.</source>
        <translation>64 位浮点数。</translation>
    </message>
    <message>
        <source>A function.</source>
        <translation>函数。</translation>
    </message>
    <message>
        <source>Calls the function.</source>
        <translation>调用函数。</translation>
    </message>
    <message>
        <source>A fixed number of values, called _1, _2 and so on.</source>
        <translation>固定个数的值，依次叫 _1、_2 等。</translation>
    </message>
    <message>
        <source>Applies this, then g.</source>
        <translation>先应用此函数，再应用 g。</translation>
    </message>
    <message>
        <source>Applies g, then this.</source>
        <translation>先应用 g，再应用此函数。</translation>
    </message>
    <message>
        <source>The pair the other way round.</source>
        <translation>交换二元组的两个元素。</translation>
    </message>
    <message>
        <source>Takes the arguments as one tuple.</source>
        <translation>把参数作为一个元组接收。</translation>
    </message>
    <message>
        <source>Takes the arguments one at a time.</source>
        <translation>逐个接收参数（柯里化）。</translation>
    </message>
    <message>
        <source>A function for some inputs only, written { case ... }.</source>
        <translation>只对部分输入有定义的偏函数，写作 { case ... }。</translation>
    </message>
    <message>
        <source>Whether a case fits.</source>
        <translation>是否有 case 匹配。</translation>
    </message>
    <message>
        <source>The result, if a case fits.</source>
        <translation>有 case 匹配时的结果。</translation>
    </message>
    <message>
        <source>Gives None where no case fits.</source>
        <translation>没有 case 匹配时给出 None。</translation>
    </message>
    <message>
        <source>The result, or else the default&apos;s.</source>
        <translation>结果，否则用 default 的结果。</translation>
    </message>
    <message>
        <source>Tries this, then that.</source>
        <translation>先试此函数，再试 that。</translation>
    </message>
    <message>
        <source>Applies this, then k.</source>
        <translation>先应用此函数，再应用 k。</translation>
    </message>
    <message>
        <source>Java&apos;s helpers for strings.</source>
        <translation>Java 的字符串工具。</translation>
    </message>
    <message>
        <source>The text of a value.</source>
        <translation>值的文本形式。</translation>
    </message>
    <message>
        <source>Joins texts.</source>
        <translation>连接多段文本。</translation>
    </message>
    <message>
        <source>Java&apos;s text that can be changed.</source>
        <translation>Java 的可变文本。</translation>
    </message>
    <message>
        <source>Adds the text of a value at the end.</source>
        <translation>在末尾追加值的文本。</translation>
    </message>
    <message>
        <source>Adds the text of a value at an index.</source>
        <translation>在某个下标处插入值的文本。</translation>
    </message>
    <message>
        <source>Replaces a stretch.</source>
        <translation>替换一段。</translation>
    </message>
    <message>
        <source>Removes a stretch.</source>
        <translation>删除一段。</translation>
    </message>
    <message>
        <source>Removes one character.</source>
        <translation>删除一个字符。</translation>
    </message>
    <message>
        <source>Replaces one character.</source>
        <translation>替换一个字符。</translation>
    </message>
    <message>
        <source>Cuts or pads the text.</source>
        <translation>截断或填充文本。</translation>
    </message>
    <message>
        <source>The character at an index.</source>
        <translation>某个下标处的字符。</translation>
    </message>
    <message>
        <source>The text between two indices.</source>
        <translation>两个下标之间的文本。</translation>
    </message>
    <message>
        <source>Reverses the text in place.</source>
        <translation>原地反转文本。</translation>
    </message>
    <message>
        <source>An empty one.</source>
        <translation>创建一个空的。</translation>
    </message>
    <message>
        <source>One that starts with this text.</source>
        <translation>以此文本开头创建。</translation>
    </message>
    <message>
        <source>Text that can be changed.</source>
        <translation>可变文本。</translation>
    </message>
    <message>
        <source>Adds a character.</source>
        <translation>追加一个字符。</translation>
    </message>
    <message>
        <source>Adds a text.</source>
        <translation>追加一段文本。</translation>
    </message>
    <message>
        <source>Adds characters.</source>
        <translation>追加多个字符。</translation>
    </message>
    <message>
        <source>Removes everything.</source>
        <translation>清空。</translation>
    </message>
    <message>
        <source>The text.</source>
        <translation>文本。</translation>
    </message>
    <message>
        <source>A reversed copy.</source>
        <translation>反转后的副本。</translation>
    </message>
    <message>
        <source>A copy of a part, as for a String.</source>
        <translation>一部分的副本，用法同 String。</translation>
    </message>
    <message>
        <source>Makes StringBuilders.</source>
        <translation>创建 StringBuilder。</translation>
    </message>
    <message>
        <source>Java&apos;s helpers for characters.</source>
        <translation>Java 的字符工具。</translation>
    </message>
    <message>
        <source>The digit&apos;s value, or -1.</source>
        <translation>数字的值，否则为 -1。</translation>
    </message>
    <message>
        <source>The character for a digit.</source>
        <translation>数字对应的字符。</translation>
    </message>
    <message>
        <source>The Unicode number of a pair.</source>
        <translation>代理对的 Unicode 码点。</translation>
    </message>
    <message>
        <source>The character as a text.</source>
        <translation>把字符转为文本。</translation>
    </message>
    <message>
        <source>The one or two Chars of a Unicode number.</source>
        <translation>一个 Unicode 码点对应的一到两个 Char。</translation>
    </message>
    <message>
        <source>Negative if x is less, 0 if equal, else positive.</source>
        <translation>x 较小为负数，相等为 0，否则为正数。</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>最小值。</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>最大值。</translation>
    </message>
    <message>
        <source>A regular expression, which also serves as a pattern in a case.</source>
        <translation>正则表达式，也可在 case 中用作模式。</translation>
    </message>
    <message>
        <source>Compiles it.</source>
        <translation>编译它。</translation>
    </message>
    <message>
        <source>The groups, if the whole text matches.</source>
        <translation>整段文本匹配时的各个分组。</translation>
    </message>
    <message>
        <source>Whether the whole text matches.</source>
        <translation>整段文本是否匹配。</translation>
    </message>
    <message>
        <source>Every matched text.</source>
        <translation>所有匹配到的文本。</translation>
    </message>
    <message>
        <source>Every match, with its groups.</source>
        <translation>所有匹配及其分组。</translation>
    </message>
    <message>
        <source>The first matched text.</source>
        <translation>第一处匹配到的文本。</translation>
    </message>
    <message>
        <source>The first match, with its groups.</source>
        <translation>第一处匹配及其分组。</translation>
    </message>
    <message>
        <source>The match at the very start.</source>
        <translation>位于开头的匹配。</translation>
    </message>
    <message>
        <source>The text matched at the very start.</source>
        <translation>位于开头的匹配文本。</translation>
    </message>
    <message>
        <source>Replaces every match; $1 is the first group.</source>
        <translation>替换所有匹配；$1 是第一个分组。</translation>
    </message>
    <message>
        <source>Replaces every match by what the function gives.</source>
        <translation>用函数的结果替换所有匹配。</translation>
    </message>
    <message>
        <source>Replaces the matches for which the function gives a text.</source>
        <translation>替换函数给出文本的那些匹配。</translation>
    </message>
    <message>
        <source>Replaces the first match.</source>
        <translation>替换第一处匹配。</translation>
    </message>
    <message>
        <source>The parts between the matches.</source>
        <translation>各处匹配之间的部分。</translation>
    </message>
    <message>
        <source>As a pattern, matches any part of a text.</source>
        <translation>用作模式时可匹配文本的任意部分。</translation>
    </message>
    <message>
        <source>As a pattern, matches only a whole text.</source>
        <translation>用作模式时只匹配整段文本。</translation>
    </message>
    <message>
        <source>The expression as written.</source>
        <translation>表达式的原文。</translation>
    </message>
    <message>
        <source>Java&apos;s form of it.</source>
        <translation>对应的 Java 形式。</translation>
    </message>
    <message>
        <source>Helpers for regular expressions.</source>
        <translation>正则表达式工具。</translation>
    </message>
    <message>
        <source>An expression that matches exactly this text.</source>
        <translation>恰好匹配此文本的表达式。</translation>
    </message>
    <message>
        <source>A replacement that gives exactly this text.</source>
        <translation>恰好给出此文本的替换串。</translation>
    </message>
    <message>
        <source>A match and its groups.</source>
        <translation>一处匹配及其分组。</translation>
    </message>
    <message>
        <source>The matched text.</source>
        <translation>匹配到的文本。</translation>
    </message>
    <message>
        <source>The text of a group, counted from 1; null if it took no part.</source>
        <translation>分组的文本，从 1 开始计；未参与匹配则为 null。</translation>
    </message>
    <message>
        <source>The text of a named group.</source>
        <translation>命名分组的文本。</translation>
    </message>
    <message>
        <source>The index at which the match starts.</source>
        <translation>匹配开始的下标。</translation>
    </message>
    <message>
        <source>The index at which a group starts.</source>
        <translation>分组开始的下标。</translation>
    </message>
    <message>
        <source>The index after the match.</source>
        <translation>匹配之后的下标。</translation>
    </message>
    <message>
        <source>The index after a group.</source>
        <translation>分组之后的下标。</translation>
    </message>
    <message>
        <source>The number of groups in the pattern.</source>
        <translation>模式中的分组个数。</translation>
    </message>
    <message>
        <source>The text that was searched.</source>
        <translation>被查找的文本。</translation>
    </message>
    <message>
        <source>The texts of all groups.</source>
        <translation>所有分组的文本。</translation>
    </message>
    <message>
        <source>The text before the match.</source>
        <translation>匹配之前的文本。</translation>
    </message>
    <message>
        <source>The text after the match.</source>
        <translation>匹配之后的文本。</translation>
    </message>
    <message>
        <source>One match of a Regex.</source>
        <translation>Regex 的一处匹配。</translation>
    </message>
    <message>
        <source>The matches of a Regex, as texts.</source>
        <translation>Regex 的各处匹配文本。</translation>
    </message>
    <message>
        <source>The matches themselves.</source>
        <translation>各处匹配本身。</translation>
    </message>
    <message>
        <source>Java&apos;s compiled regular expression.</source>
        <translation>Java 编译后的正则表达式。</translation>
    </message>
    <message>
        <source>Prepares a search of the text.</source>
        <translation>准备在文本中查找。</translation>
    </message>
    <message>
        <source>Compiles regular expressions.</source>
        <translation>编译正则表达式。</translation>
    </message>
    <message>
        <source>Compiles one.</source>
        <translation>编译一个正则表达式。</translation>
    </message>
    <message>
        <source>A flag: ignore case.</source>
        <translation>标志：忽略大小写。</translation>
    </message>
    <message>
        <source>A flag: allow spaces and comments.</source>
        <translation>标志：允许空白和注释。</translation>
    </message>
    <message>
        <source>A flag: ^ and $ match at each line.</source>
        <translation>标志：^ 和 $ 匹配每一行。</translation>
    </message>
    <message>
        <source>A flag: no symbol is special.</source>
        <translation>标志：所有符号都按字面处理。</translation>
    </message>
    <message>
        <source>A flag: the dot matches line ends too.</source>
        <translation>标志：点号也匹配换行。</translation>
    </message>
    <message>
        <source>A flag: ignore case beyond ASCII.</source>
        <translation>标志：对 ASCII 以外的字符也忽略大小写。</translation>
    </message>
    <message>
        <source>A flag: classes cover all of Unicode.</source>
        <translation>标志：字符类涵盖整个 Unicode。</translation>
    </message>
    <message>
        <source>A search of one text with one Pattern.</source>
        <translation>用一个 Pattern 对一段文本进行的查找。</translation>
    </message>
    <message>
        <source>Moves to the next match.</source>
        <translation>移到下一处匹配。</translation>
    </message>
    <message>
        <source>Moves to the first match from an index.</source>
        <translation>移到某个下标之后的第一处匹配。</translation>
    </message>
    <message>
        <source>Whether the start of the text matches.</source>
        <translation>文本开头是否匹配。</translation>
    </message>
    <message>
        <source>Starts again.</source>
        <translation>重新开始。</translation>
    </message>
    <message>
        <source>Starts again on another text.</source>
        <translation>换一段文本重新开始。</translation>
    </message>
    <message>
        <source>Replaces every match.</source>
        <translation>替换所有匹配。</translation>
    </message>
    <message>
        <source>Appends the text up to this match, and its replacement.</source>
        <translation>追加此匹配之前的文本及其替换内容。</translation>
    </message>
    <message>
        <source>Appends the text after the last replacement.</source>
        <translation>追加最后一次替换之后的文本。</translation>
    </message>
    <message>
        <source>Helpers for replacements.</source>
        <translation>替换用的工具。</translation>
    </message>
    <message>
        <source>The limits of the type.</source>
        <translation>此类型的取值范围。</translation>
    </message>
    <message>
        <source>The least value.</source>
        <translation>最小值。</translation>
    </message>
    <message>
        <source>The greatest value.</source>
        <translation>最大值。</translation>
    </message>
    <message>
        <source>The number that a value holds.</source>
        <translation>值中保存的数。</translation>
    </message>
    <message>
        <source>Lets it stand for a Number.</source>
        <translation>使它可以用作 Number。</translation>
    </message>
    <message>
        <source>Not a number.</source>
        <translation>非数（NaN）。</translation>
    </message>
    <message>
        <source>Above every number.</source>
        <translation>大于所有的数。</translation>
    </message>
    <message>
        <source>Below every number.</source>
        <translation>小于所有的数。</translation>
    </message>
    <message>
        <source>The least positive value.</source>
        <translation>最小的正数。</translation>
    </message>
    <message>
        <source>Java&apos;s helpers for the type.</source>
        <translation>Java 针对此类型的工具。</translation>
    </message>
    <message>
        <source>The number as a text.</source>
        <translation>把数转为文本。</translation>
    </message>
    <message>
        <source>The number&apos;s hash.</source>
        <translation>数的哈希值。</translation>
    </message>
    <message>
        <source>The number in another base.</source>
        <translation>用另一种进制表示。</translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation>和。</translation>
    </message>
    <message>
        <source>The number of bits set.</source>
        <translation>值为 1 的位数。</translation>
    </message>
    <message>
        <source>The number of zero bits at the top.</source>
        <translation>高位连续 0 的个数。</translation>
    </message>
    <message>
        <source>The number of zero bits at the bottom.</source>
        <translation>低位连续 0 的个数。</translation>
    </message>
    <message>
        <source>Only the top bit that is set.</source>
        <translation>只保留最高的 1 位。</translation>
    </message>
    <message>
        <source>The 64 bits.</source>
        <translation>对应的 64 个二进制位。</translation>
    </message>
    <message>
        <source>The Double with these bits.</source>
        <translation>由这些位组成的 Double。</translation>
    </message>
    <message>
        <source>Boxing for the type.</source>
        <translation>此类型的装箱。</translation>
    </message>
    <message>
        <source>Whether the text is true, in any case.</source>
        <translation>文本是否为 true，不分大小写。</translation>
    </message>
    <message>
        <source>true.</source>
        <translation>true。</translation>
    </message>
    <message>
        <source>false.</source>
        <translation>false。</translation>
    </message>
    <message>
        <source>Any of Java&apos;s numbers.</source>
        <translation>Java 的任意数值。</translation>
    </message>
    <message>
        <source>A BigInt or BigDecimal.</source>
        <translation>BigInt 或 BigDecimal。</translation>
    </message>
    <message>
        <source>The ratio of a circle to its diameter.</source>
        <translation>圆周率。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>The cube root.</source>
        <translation>立方根。</translation>
    </message>
    <message>
        <source>x to the power y.</source>
        <translation>x 的 y 次方。</translation>
    </message>
    <message>
        <source>e to the power x.</source>
        <translation>e 的 x 次方。</translation>
    </message>
    <message>
        <source>exp(x) - 1, precise near 0.</source>
        <translation>exp(x) - 1，在 0 附近更精确。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>以 10 为底的对数。</translation>
    </message>
    <message>
        <source>log(1 + x), precise near 0.</source>
        <translation>log(1 + x)，在 0 附近更精确。</translation>
    </message>
    <message>
        <source>Rounded, with a half going to the even number.</source>
        <translation>取整，0.5 取向偶数。</translation>
    </message>
    <message>
        <source>The sine, of radians.</source>
        <translation>正弦，参数为弧度。</translation>
    </message>
    <message>
        <source>The cosine, of radians.</source>
        <translation>余弦，参数为弧度。</translation>
    </message>
    <message>
        <source>The tangent, of radians.</source>
        <translation>正切，参数为弧度。</translation>
    </message>
    <message>
        <source>The inverse of sin.</source>
        <translation>反正弦。</translation>
    </message>
    <message>
        <source>The inverse of cos.</source>
        <translation>反余弦。</translation>
    </message>
    <message>
        <source>The inverse of tan.</source>
        <translation>反正切。</translation>
    </message>
    <message>
        <source>The angle of a point.</source>
        <translation>点的极角。</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>双曲正弦。</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>双曲余弦。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent.</source>
        <translation>双曲正切。</translation>
    </message>
    <message>
        <source>The distance of a point from the origin.</source>
        <translation>点到原点的距离。</translation>
    </message>
    <message>
        <source>x with the sign of another number.</source>
        <translation>带上另一个数的符号的 x。</translation>
    </message>
    <message>
        <source>The remainder nearest to 0.</source>
        <translation>最接近 0 的余数。</translation>
    </message>
    <message>
        <source>An angle in radians.</source>
        <translation>转为弧度。</translation>
    </message>
    <message>
        <source>An angle in degrees.</source>
        <translation>转为角度。</translation>
    </message>
    <message>
        <source>The base of the natural logarithm.</source>
        <translation>自然对数的底。</translation>
    </message>
    <message>
        <source>A random number from 0 until 1.</source>
        <translation>0 到 1 之间的随机数，不含 1。</translation>
    </message>
    <message>
        <source>The quotient, rounded down.</source>
        <translation>向下取整的商。</translation>
    </message>
    <message>
        <source>The remainder, with the sign of y.</source>
        <translation>余数，符号与 y 相同。</translation>
    </message>
    <message>
        <source>The sum; throws on overflow.</source>
        <translation>和；溢出时抛出异常。</translation>
    </message>
    <message>
        <source>The difference; throws on overflow.</source>
        <translation>差；溢出时抛出异常。</translation>
    </message>
    <message>
        <source>The product; throws on overflow.</source>
        <translation>积；溢出时抛出异常。</translation>
    </message>
    <message>
        <source>As an Int; throws on overflow.</source>
        <translation>转为 Int；溢出时抛出异常。</translation>
    </message>
    <message>
        <source>Java&apos;s form of scala.math.</source>
        <translation>scala.math 的 Java 版本。</translation>
    </message>
    <message>
        <source>A whole number of any size.</source>
        <translation>任意大小的整数。</translation>
    </message>
    <message>
        <source>This to the power n.</source>
        <translation>此数的 n 次方。</translation>
    </message>
    <message>
        <source>The quotient.</source>
        <translation>商。</translation>
    </message>
    <message>
        <source>The remainder.</source>
        <translation>余数。</translation>
    </message>
    <message>
        <source>Whether a Long holds it exactly.</source>
        <translation>能否用 Long 精确表示。</translation>
    </message>
    <message>
        <source>The quotient and the remainder.</source>
        <translation>商和余数。</translation>
    </message>
    <message>
        <source>The remainder, never negative.</source>
        <translation>非负的余数。</translation>
    </message>
    <message>
        <source>The remainder of a power.</source>
        <translation>幂的余数。</translation>
    </message>
    <message>
        <source>The greatest common divisor.</source>
        <translation>最大公约数。</translation>
    </message>
    <message>
        <source>Shifted right.</source>
        <translation>右移。</translation>
    </message>
    <message>
        <source>Whether a bit is set.</source>
        <translation>某一位是否为 1。</translation>
    </message>
    <message>
        <source>The number of bits, without the sign.</source>
        <translation>位数，不含符号位。</translation>
    </message>
    <message>
        <source>Whether it is prime.</source>
        <translation>是否为素数。</translation>
    </message>
    <message>
        <source>Makes BigInts.</source>
        <translation>创建 BigInt。</translation>
    </message>
    <message>
        <source>From a whole number.</source>
        <translation>由整数创建。</translation>
    </message>
    <message>
        <source>From digits.</source>
        <translation>由数字串创建。</translation>
    </message>
    <message>
        <source>Lets an Int stand for a BigInt.</source>
        <translation>使 Int 可以用作 BigInt。</translation>
    </message>
    <message>
        <source>Lets a Long stand for a BigInt.</source>
        <translation>使 Long 可以用作 BigInt。</translation>
    </message>
    <message>
        <source>The arithmetic of each number type.</source>
        <translation>各数值类型的算术。</translation>
    </message>
    <message>
        <source>BigInt&apos;s arithmetic.</source>
        <translation>BigInt 的算术。</translation>
    </message>
    <message>
        <source>BigDecimal&apos;s arithmetic.</source>
        <translation>BigDecimal 的算术。</translation>
    </message>
    <message>
        <source>Int&apos;s arithmetic.</source>
        <translation>Int 的算术。</translation>
    </message>
    <message>
        <source>Long&apos;s arithmetic.</source>
        <translation>Long 的算术。</translation>
    </message>
    <message>
        <source>Double&apos;s arithmetic.</source>
        <translation>Double 的算术。</translation>
    </message>
    <message>
        <source>Float&apos;s arithmetic.</source>
        <translation>Float 的算术。</translation>
    </message>
    <message>
        <source>Short&apos;s arithmetic.</source>
        <translation>Short 的算术。</translation>
    </message>
    <message>
        <source>Byte&apos;s arithmetic.</source>
        <translation>Byte 的算术。</translation>
    </message>
    <message>
        <source>Char&apos;s arithmetic.</source>
        <translation>Char 的算术。</translation>
    </message>
    <message>
        <source>The implicit arithmetic of a type.</source>
        <translation>某个类型的隐式算术。</translation>
    </message>
    <message>
        <source>The arithmetic of any numbers.</source>
        <translation>任意数值的算术。</translation>
    </message>
    <message>
        <source>A decimal number, with 34 digits in its results.</source>
        <translation>十进制小数，运算结果保留 34 位。</translation>
    </message>
    <message>
        <source>Rounded to a number of decimals.</source>
        <translation>舍入到指定的小数位数。</translation>
    </message>
    <message>
        <source>With a number of decimals; throws if that needs rounding.</source>
        <translation>设定小数位数；需要舍入则抛出异常。</translation>
    </message>
    <message>
        <source>Rounded to a number of digits.</source>
        <translation>舍入到指定的有效位数。</translation>
    </message>
    <message>
        <source>The number of decimals.</source>
        <translation>小数位数。</translation>
    </message>
    <message>
        <source>The number of digits.</source>
        <translation>有效位数。</translation>
    </message>
    <message>
        <source>Without the fraction.</source>
        <translation>去掉小数部分。</translation>
    </message>
    <message>
        <source>A range of BigDecimals that still needs its step: call by.</source>
        <translation>还缺步长的 BigDecimal 区间：请调用 by。</translation>
    </message>
    <message>
        <source>Makes BigDecimals.</source>
        <translation>创建 BigDecimal。</translation>
    </message>
    <message>
        <source>From the digits that a Double prints with.</source>
        <translation>由 Double 打印出的数字创建。</translation>
    </message>
    <message>
        <source>From a BigInt.</source>
        <translation>由 BigInt 创建。</translation>
    </message>
    <message>
        <source>From Java&apos;s form.</source>
        <translation>由 Java 形式创建。</translation>
    </message>
    <message>
        <source>From digits and a number of decimals.</source>
        <translation>由数字和小数位数创建。</translation>
    </message>
    <message>
        <source>From a Double, rounded to a number of digits.</source>
        <translation>由 Double 创建，并舍入到指定位数。</translation>
    </message>
    <message>
        <source>Lets an Int stand for a BigDecimal.</source>
        <translation>使 Int 可以用作 BigDecimal。</translation>
    </message>
    <message>
        <source>Lets a Long stand for a BigDecimal.</source>
        <translation>使 Long 可以用作 BigDecimal。</translation>
    </message>
    <message>
        <source>Lets a Double stand for a BigDecimal.</source>
        <translation>使 Double 可以用作 BigDecimal。</translation>
    </message>
    <message>
        <source>Lets Java&apos;s form stand for Scala&apos;s.</source>
        <translation>使 Java 形式可以用作 Scala 形式。</translation>
    </message>
    <message>
        <source>Java&apos;s exact decimal number.</source>
        <translation>Java 的精确十进制小数。</translation>
    </message>
    <message>
        <source>From a Double&apos;s exact binary value.</source>
        <translation>由 Double 精确的二进制值创建。</translation>
    </message>
    <message>
        <source>The exact quotient; throws if it has no end.</source>
        <translation>精确的商；除不尽则抛出异常。</translation>
    </message>
    <message>
        <source>The quotient, rounded to a number of decimals.</source>
        <translation>商，舍入到指定的小数位数。</translation>
    </message>
    <message>
        <source>The quotient, with as many decimals as this.</source>
        <translation>商，小数位数与此数相同。</translation>
    </message>
    <message>
        <source>The quotient, rounded to a number of digits.</source>
        <translation>商，舍入到指定的有效位数。</translation>
    </message>
    <message>
        <source>Without zeros at the end.</source>
        <translation>去掉末尾的零。</translation>
    </message>
    <message>
        <source>The digits, with no exponent.</source>
        <translation>不带指数的数字串。</translation>
    </message>
    <message>
        <source>Makes Java&apos;s BigDecimals.</source>
        <translation>创建 Java 的 BigDecimal。</translation>
    </message>
    <message>
        <source>0.</source>
        <translation>0。</translation>
    </message>
    <message>
        <source>1.</source>
        <translation>1。</translation>
    </message>
    <message>
        <source>10.</source>
        <translation>10。</translation>
    </message>
    <message>
        <source>A way to round.</source>
        <translation>一种舍入方式。</translation>
    </message>
    <message>
        <source>How to round.</source>
        <translation>如何舍入。</translation>
    </message>
    <message>
        <source>The ways to round.</source>
        <translation>各种舍入方式。</translation>
    </message>
    <message>
        <source>A number of digits and a way to round.</source>
        <translation>有效位数和舍入方式。</translation>
    </message>
    <message>
        <source>Makes one.</source>
        <translation>创建一个。</translation>
    </message>
    <message>
        <source>The standard precisions.</source>
        <translation>标准精度。</translation>
    </message>
    <message>
        <source>7 digits.</source>
        <translation>7 位。</translation>
    </message>
    <message>
        <source>16 digits.</source>
        <translation>16 位。</translation>
    </message>
    <message>
        <source>34 digits.</source>
        <translation>34 位。</translation>
    </message>
    <message>
        <source>Java&apos;s form of an Ordering.</source>
        <translation>Ordering 的 Java 形式。</translation>
    </message>
    <message>
        <source>Negative if x comes first, 0 for a tie, else positive.</source>
        <translation>x 在前为负数，并列为 0，否则为正数。</translation>
    </message>
    <message>
        <source>The opposite order.</source>
        <translation>相反的顺序。</translation>
    </message>
    <message>
        <source>Breaks ties by another order.</source>
        <translation>并列时再按另一种顺序比较。</translation>
    </message>
    <message>
        <source>Makes Comparators.</source>
        <translation>创建 Comparator。</translation>
    </message>
    <message>
        <source>The values&apos; own order.</source>
        <translation>值自身的顺序。</translation>
    </message>
    <message>
        <source>The opposite of the values&apos; own order.</source>
        <translation>值自身顺序的逆序。</translation>
    </message>
    <message>
        <source>Orders by a key.</source>
        <translation>按键排序。</translation>
    </message>
    <message>
        <source>A way to sort values.</source>
        <translation>一种排序规则。</translation>
    </message>
    <message>
        <source>Whether x comes before y.</source>
        <translation>x 是否排在 y 之前。</translation>
    </message>
    <message>
        <source>Whether x does not come after y.</source>
        <translation>x 是否不排在 y 之后。</translation>
    </message>
    <message>
        <source>Whether x comes after y.</source>
        <translation>x 是否排在 y 之后。</translation>
    </message>
    <message>
        <source>Whether x does not come before y.</source>
        <translation>x 是否不排在 y 之前。</translation>
    </message>
    <message>
        <source>Whether they tie.</source>
        <translation>两者是否并列。</translation>
    </message>
    <message>
        <source>The later one.</source>
        <translation>靠后的一个。</translation>
    </message>
    <message>
        <source>The earlier one.</source>
        <translation>靠前的一个。</translation>
    </message>
    <message>
        <source>Orders other values by a key.</source>
        <translation>按键给其他值排序。</translation>
    </message>
    <message>
        <source>Breaks ties by a key.</source>
        <translation>并列时再按键比较。</translation>
    </message>
    <message>
        <source>Once imported, gives values &lt; and its kin.</source>
        <translation>导入后，值就有了 &lt; 等运算符。</translation>
    </message>
    <message>
        <source>A value with the operators of an Ordering.</source>
        <translation>带有 Ordering 运算符的值。</translation>
    </message>
    <message>
        <source>Has an order of its own: define compare.</source>
        <translation>自带顺序：请定义 compare。</translation>
    </message>
    <message>
        <source>Negative if this comes first, 0 for a tie, else positive.</source>
        <translation>此值在前为负数，并列为 0，否则为正数。</translation>
    </message>
    <message>
        <source>The same as compare.</source>
        <translation>同 compare。</translation>
    </message>
    <message>
        <source>Import its members to compare tuples with &lt; and compare.</source>
        <translation>导入其成员后，可用 &lt; 和 compare 比较元组。</translation>
    </message>
    <message>
        <source>Gives a value &lt; and its kin.</source>
        <translation>给值加上 &lt; 等运算符。</translation>
    </message>
    <message>
        <source>The usual orders, and ways to make others.</source>
        <translation>常用的排序规则及其构造方法。</translation>
    </message>
    <message>
        <source>The natural order.</source>
        <translation>自然顺序。</translation>
    </message>
    <message>
        <source>Field by field.</source>
        <translation>逐字段比较。</translation>
    </message>
    <message>
        <source>None first, then by the value.</source>
        <translation>None 在前，其余按值比较。</translation>
    </message>
    <message>
        <source>Element by element.</source>
        <translation>逐元素比较。</translation>
    </message>
    <message>
        <source>A class&apos;s own order.</source>
        <translation>类自身的顺序。</translation>
    </message>
    <message>
        <source>The order of a Java Comparator.</source>
        <translation>Java Comparator 给出的顺序。</translation>
    </message>
    <message>
        <source>The natural order of any values.</source>
        <translation>任意值的自然顺序。</translation>
    </message>
    <message>
        <source>The implicit order of a type.</source>
        <translation>某个类型的隐式顺序。</translation>
    </message>
    <message>
        <source>Orders by a test of whether the first comes first.</source>
        <translation>用“前者是否靠前”的判断来排序。</translation>
    </message>
    <message>
        <source>Import its members to sort sequences and to use &lt; on any ordered type.</source>
        <translation>导入其成员后，可以给序列排序，并对任何有序类型使用 &lt;。</translation>
    </message>
    <message>
        <source>the Ordering of Double or Float</source>
        <translation>Double 或 Float 的 Ordering</translation>
    </message>
    <message>
        <source>The natural order, with NaN last.</source>
        <translation>自然顺序，NaN 排在最后。</translation>
    </message>
    <message>
        <source>Arithmetic on a type, as sum needs it.</source>
        <translation>某个类型上的算术，sum 需要它。</translation>
    </message>
    <message>
        <source>An Int in this type.</source>
        <translation>把 Int 转为此类型。</translation>
    </message>
    <message>
        <source>0 in this type.</source>
        <translation>此类型的 0。</translation>
    </message>
    <message>
        <source>1 in this type.</source>
        <translation>此类型的 1。</translation>
    </message>
    <message>
        <source>As an Int.</source>
        <translation>转为 Int。</translation>
    </message>
    <message>
        <source>As a Long.</source>
        <translation>转为 Long。</translation>
    </message>
    <message>
        <source>Once imported, gives values + and its kin.</source>
        <translation>导入后，值就有了 + 等运算符。</translation>
    </message>
    <message>
        <source>Arithmetic on whole numbers.</source>
        <translation>整数的算术。</translation>
    </message>
    <message>
        <source>Arithmetic on numbers with fractions.</source>
        <translation>小数的算术。</translation>
    </message>
    <message>
        <source>A value with the operators of a Numeric.</source>
        <translation>带有 Numeric 运算符的值。</translation>
    </message>
    <message>
        <source>Import its members to use + on any Numeric type.</source>
        <translation>导入其成员后，可对任何 Numeric 类型使用 +。</translation>
    </message>
    <message>
        <source>Gives a value + and its kin.</source>
        <translation>给值加上 + 等运算符。</translation>
    </message>
    <message>
        <source>Random numbers; a seed gives the same ones as on the JVM.</source>
        <translation>随机数；种子相同时与 JVM 的结果相同。</translation>
    </message>
    <message>
        <source>With a fresh seed.</source>
        <translation>使用新的种子。</translation>
    </message>
    <message>
        <source>With a given seed.</source>
        <translation>使用给定的种子。</translation>
    </message>
    <message>
        <source>Any Int.</source>
        <translation>任意 Int。</translation>
    </message>
    <message>
        <source>An Int from 0 until n.</source>
        <translation>0 到 n 之间的 Int，不含 n。</translation>
    </message>
    <message>
        <source>Any Long.</source>
        <translation>任意 Long。</translation>
    </message>
    <message>
        <source>A Double from 0 until 1.</source>
        <translation>0 到 1 之间的 Double，不含 1。</translation>
    </message>
    <message>
        <source>A Float from 0 until 1.</source>
        <translation>0 到 1 之间的 Float，不含 1。</translation>
    </message>
    <message>
        <source>true or false.</source>
        <translation>true 或 false。</translation>
    </message>
    <message>
        <source>From the normal distribution with mean 0 and deviation 1.</source>
        <translation>服从均值 0、标准差 1 的正态分布。</translation>
    </message>
    <message>
        <source>Fills an array.</source>
        <translation>填充数组。</translation>
    </message>
    <message>
        <source>Starts a repeatable sequence.</source>
        <translation>开始一个可重复的序列。</translation>
    </message>
    <message>
        <source>A number from min until a limit.</source>
        <translation>从 min 到上限的数，不含上限。</translation>
    </message>
    <message>
        <source>A Long from 0 until n.</source>
        <translation>0 到 n 之间的 Long，不含 n。</translation>
    </message>
    <message>
        <source>A visible ASCII character.</source>
        <translation>一个可见的 ASCII 字符。</translation>
    </message>
    <message>
        <source>A text of any characters.</source>
        <translation>由任意字符组成的文本。</translation>
    </message>
    <message>
        <source>Letters and digits without end.</source>
        <translation>无穷的字母和数字。</translation>
    </message>
    <message>
        <source>The elements in random order.</source>
        <translation>随机打乱元素。</translation>
    </message>
    <message>
        <source>The numbers in random order.</source>
        <translation>随机打乱这些数。</translation>
    </message>
    <message>
        <source>Holds the generator called Random.</source>
        <translation>保存名为 Random 的生成器。</translation>
    </message>
    <message>
        <source>Makes it.</source>
        <translation>创建它。</translation>
    </message>
    <message>
        <source>A generator that is always at hand.</source>
        <translation>随时可用的随机数生成器。</translation>
    </message>
    <message>
        <source>Java&apos;s random numbers.</source>
        <translation>Java 的随机数。</translation>
    </message>
    <message>
        <source>An Int from origin until bound.</source>
        <translation>origin 到 bound 之间的 Int，不含 bound。</translation>
    </message>
    <message>
        <source>A Double from 0 until bound.</source>
        <translation>0 到 bound 之间的 Double，不含 bound。</translation>
    </message>
    <message>
        <source>A Double from origin until bound.</source>
        <translation>origin 到 bound 之间的 Double，不含 bound。</translation>
    </message>
    <message>
        <source>Java&apos;s random numbers for tasks.</source>
        <translation>供任务使用的 Java 随机数。</translation>
    </message>
    <message>
        <source>A generator with a fresh seed.</source>
        <translation>使用新种子的生成器。</translation>
    </message>
    <message>
        <source>Turns numbers into text.</source>
        <translation>把数转为文本。</translation>
    </message>
    <message>
        <source>The text of a number.</source>
        <translation>数的文本。</translation>
    </message>
    <message>
        <source>The number at the start of a text.</source>
        <translation>文本开头的数。</translation>
    </message>
    <message>
        <source>Sets the most decimals to show.</source>
        <translation>设置最多显示几位小数。</translation>
    </message>
    <message>
        <source>Sets the fewest decimals to show.</source>
        <translation>设置最少显示几位小数。</translation>
    </message>
    <message>
        <source>Sets the fewest digits before the point.</source>
        <translation>设置整数部分最少几位。</translation>
    </message>
    <message>
        <source>Turns the commas on or off.</source>
        <translation>开启或关闭千位分隔符。</translation>
    </message>
    <message>
        <source>Sets how to round; at first HALF_EVEN.</source>
        <translation>设置舍入方式；默认为 HALF_EVEN。</translation>
    </message>
    <message>
        <source>Turns numbers into text by a pattern such as #,##0.00.</source>
        <translation>按 #,##0.00 这样的模式把数转为文本。</translation>
    </message>
    <message>
        <source>The usual English formats.</source>
        <translation>常用的英文格式。</translation>
    </message>
    <message>
        <source>With commas and up to three decimals.</source>
        <translation>带千位分隔符，最多三位小数。</translation>
    </message>
    <message>
        <source>With commas and no decimals.</source>
        <translation>带千位分隔符，没有小数。</translation>
    </message>
    <message>
        <source>As a percentage.</source>
        <translation>百分比形式。</translation>
    </message>
    <message>
        <source>In dollars.</source>
        <translation>美元形式。</translation>
    </message>
    <message>
        <source>What every program can use without an import.</source>
        <translation>每个程序无需导入即可使用的内容。</translation>
    </message>
    <message>
        <source>Prints a value and a line break.</source>
        <translation>打印一个值并换行。</translation>
    </message>
    <message>
        <source>Prints a line break.</source>
        <translation>打印一个换行。</translation>
    </message>
    <message>
        <source>Prints a value.</source>
        <translation>打印一个值。</translation>
    </message>
    <message>
        <source>Prints a text with each %s, %d or %.2f filled in.</source>
        <translation>填入各个 %s、%d 或 %.2f 后打印。</translation>
    </message>
    <message>
        <source>Throws IllegalArgumentException unless it holds.</source>
        <translation>条件不成立则抛出 IllegalArgumentException。</translation>
    </message>
    <message>
        <source>Throws AssertionError unless it holds.</source>
        <translation>条件不成立则抛出 AssertionError。</translation>
    </message>
    <message>
        <source>Stands for code that is yet to be written.</source>
        <translation>代表尚未编写的代码。</translation>
    </message>
    <message>
        <source>The argument itself.</source>
        <translation>参数本身。</translation>
    </message>
    <message>
        <source>The implicit value of a type.</source>
        <translation>某个类型的隐式值。</translation>
    </message>
    <message>
        <source>The value of a block.</source>
        <translation>代码块的值。</translation>
    </message>
    <message>
        <source>The class T.</source>
        <translation>类 T。</translation>
    </message>
    <message>
        <source>Marks a class whose objects can be cloned.</source>
        <translation>标记对象可以被克隆的类。</translation>
    </message>
    <message>
        <source>A class, known here only by its name.</source>
        <translation>一个类，这里只知道它的名字。</translation>
    </message>
    <message>
        <source>The full name.</source>
        <translation>全名。</translation>
    </message>
    <message>
        <source>The name without its package.</source>
        <translation>不带包名的名字。</translation>
    </message>
    <message>
        <source>Whether it is a class of arrays.</source>
        <translation>是否为数组类。</translation>
    </message>
    <message>
        <source>Stands for the class of T.</source>
        <translation>代表 T 的类。</translation>
    </message>
    <message>
        <source>Standard output or standard error.</source>
        <translation>标准输出或标准错误。</translation>
    </message>
    <message>
        <source>Has no effect.</source>
        <translation>没有作用。</translation>
    </message>
    <message>
        <source>Standard input and output.</source>
        <translation>标准输入和输出。</translation>
    </message>
    <message>
        <source>Standard output.</source>
        <translation>标准输出。</translation>
    </message>
    <message>
        <source>Standard error.</source>
        <translation>标准错误。</translation>
    </message>
    <message>
        <source>A terminal&apos;s code for a style.</source>
        <translation>终端的样式代码。</translation>
    </message>
    <message>
        <source>The clock, the standard streams and the end of the program.</source>
        <translation>时钟、标准流和程序退出。</translation>
    </message>
    <message>
        <source>Milliseconds since 1970.</source>
        <translation>自 1970 年以来的毫秒数。</translation>
    </message>
    <message>
        <source>Nanoseconds, for measuring time.</source>
        <translation>纳秒数，用于计时。</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>结束程序。</translation>
    </message>
    <message>
        <source>A line feed.</source>
        <translation>换行符。</translation>
    </message>
    <message>
        <source>Always null: scripts see no environment variables.</source>
        <translation>总是 null：脚本看不到环境变量。</translation>
    </message>
    <message>
        <source>A property, or else the default.</source>
        <translation>某个属性，否则为默认值。</translation>
    </message>
    <message>
        <source>Sets a property, and gives its former value.</source>
        <translation>设置属性，并返回原来的值。</translation>
    </message>
    <message>
        <source>A hash of the object&apos;s identity.</source>
        <translation>对象身份的哈希值。</translation>
    </message>
    <message>
        <source>Standard input.</source>
        <translation>标准输入。</translation>
    </message>
    <message>
        <source>Copies elements from one array to another.</source>
        <translation>把元素从一个数组复制到另一个。</translation>
    </message>
    <message>
        <source>Switches for scalac; here everything is on.</source>
        <translation>scalac 的开关；这里全部开启。</translation>
    </message>
    <message>
        <source>Importing it has no effect.</source>
        <translation>导入它没有作用。</translation>
    </message>
    <message>
        <source>Some value, or None.</source>
        <translation>Some 某个值，或 None。</translation>
    </message>
    <message>
        <source>The value; for None, a NoSuchElementException.</source>
        <translation>其中的值；对 None 抛出 NoSuchElementException。</translation>
    </message>
    <message>
        <source>Whether there is a value.</source>
        <translation>是否有值。</translation>
    </message>
    <message>
        <source>Whether it is None.</source>
        <translation>是否为 None。</translation>
    </message>
    <message>
        <source>The value, or else the default.</source>
        <translation>其中的值，否则为默认值。</translation>
    </message>
    <message>
        <source>This if it has a value, else the alternative.</source>
        <translation>有值则为自身，否则为备选。</translation>
    </message>
    <message>
        <source>The value, or null.</source>
        <translation>其中的值，或 null。</translation>
    </message>
    <message>
        <source>Applies f to the value, if any.</source>
        <translation>有值时对它应用 f。</translation>
    </message>
    <message>
        <source>The Option that f gives for the value, if any.</source>
        <translation>有值时 f 给出的 Option。</translation>
    </message>
    <message>
        <source>Keeps the value if it passes the test.</source>
        <translation>值满足条件时才保留。</translation>
    </message>
    <message>
        <source>Keeps the value if it fails the test.</source>
        <translation>值不满足条件时才保留。</translation>
    </message>
    <message>
        <source>Applies the first case that fits the value.</source>
        <translation>应用第一个与值匹配的 case。</translation>
    </message>
    <message>
        <source>f of the value, or else ifEmpty.</source>
        <translation>f 作用于值的结果，否则为 ifEmpty。</translation>
    </message>
    <message>
        <source>Whether it holds this value.</source>
        <translation>是否包含此值。</translation>
    </message>
    <message>
        <source>Whether it has a value that passes the test.</source>
        <translation>是否有满足条件的值。</translation>
    </message>
    <message>
        <source>Whether it has no value that fails the test.</source>
        <translation>是否没有不满足条件的值。</translation>
    </message>
    <message>
        <source>Runs f on the value, if any.</source>
        <translation>有值时对它运行 f。</translation>
    </message>
    <message>
        <source>Both values, if both are there.</source>
        <translation>两边都有值时，给出这两个值。</translation>
    </message>
    <message>
        <source>A List of one value or none.</source>
        <translation>含一个值或为空的 List。</translation>
    </message>
    <message>
        <source>The value as a Right, or else a Left.</source>
        <translation>有值则为 Right，否则为 Left。</translation>
    </message>
    <message>
        <source>The value as a Left, or else a Right.</source>
        <translation>有值则为 Left，否则为 Right。</translation>
    </message>
    <message>
        <source>an Option of an Option</source>
        <translation>嵌套的 Option</translation>
    </message>
    <message>
        <source>The inner Option, if any.</source>
        <translation>内层的 Option（如果有）。</translation>
    </message>
    <message>
        <source>An Option with a value.</source>
        <translation>有值的 Option。</translation>
    </message>
    <message>
        <source>The class of None.</source>
        <translation>None 的类。</translation>
    </message>
    <message>
        <source>The Option with no value.</source>
        <translation>没有值的 Option。</translation>
    </message>
    <message>
        <source>The empty List.</source>
        <translation>空 List。</translation>
    </message>
    <message>
        <source>Makes Options.</source>
        <translation>创建 Option。</translation>
    </message>
    <message>
        <source>None for null, else Some.</source>
        <translation>null 得到 None，否则得到 Some。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>None。</translation>
    </message>
    <message>
        <source>Some if the condition holds.</source>
        <translation>条件成立时为 Some。</translation>
    </message>
    <message>
        <source>Some unless the condition holds.</source>
        <translation>条件不成立时为 Some。</translation>
    </message>
    <message>
        <source>A Left, by custom a reason for failure, or a Right.</source>
        <translation>Left（习惯上表示失败原因）或 Right。</translation>
    </message>
    <message>
        <source>Whether it is a Left.</source>
        <translation>是否为 Left。</translation>
    </message>
    <message>
        <source>Whether it is a Right.</source>
        <translation>是否为 Right。</translation>
    </message>
    <message>
        <source>Applies fa to a Left&apos;s value, or fb to a Right&apos;s.</source>
        <translation>对 Left 的值应用 fa，或对 Right 的值应用 fb。</translation>
    </message>
    <message>
        <source>Applies f to a Right&apos;s value.</source>
        <translation>对 Right 的值应用 f。</translation>
    </message>
    <message>
        <source>The Either that f gives for a Right&apos;s value.</source>
        <translation>f 对 Right 的值给出的 Either。</translation>
    </message>
    <message>
        <source>A Right&apos;s value, or else the default.</source>
        <translation>Right 的值，否则为默认值。</translation>
    </message>
    <message>
        <source>This if it is a Right, else the alternative.</source>
        <translation>是 Right 则为自身，否则为备选。</translation>
    </message>
    <message>
        <source>Turns a Right that fails the test into a Left.</source>
        <translation>把不满足条件的 Right 变成 Left。</translation>
    </message>
    <message>
        <source>Runs f on a Right&apos;s value.</source>
        <translation>对 Right 的值运行 f。</translation>
    </message>
    <message>
        <source>Whether it is a Right that passes the test.</source>
        <translation>是否为满足条件的 Right。</translation>
    </message>
    <message>
        <source>Whether it is a Left, or passes the test.</source>
        <translation>是否为 Left，或满足条件。</translation>
    </message>
    <message>
        <source>Whether it is a Right of this value.</source>
        <translation>是否为包含此值的 Right。</translation>
    </message>
    <message>
        <source>Exchanges Left and Right.</source>
        <translation>互换 Left 和 Right。</translation>
    </message>
    <message>
        <source>The value of either side.</source>
        <translation>任意一侧的值。</translation>
    </message>
    <message>
        <source>A Right&apos;s value, if any.</source>
        <translation>Right 的值（如果有）。</translation>
    </message>
    <message>
        <source>A Failure for a Left&apos;s exception, or a Success.</source>
        <translation>Left 的异常变为 Failure，否则为 Success。</translation>
    </message>
    <message>
        <source>To work on the Left side.</source>
        <translation>转而处理 Left 一侧。</translation>
    </message>
    <message>
        <source>To work on the Right side, as is the default.</source>
        <translation>处理 Right 一侧，这也是默认行为。</translation>
    </message>
    <message>
        <source>A Right&apos;s value.</source>
        <translation>Right 的值。</translation>
    </message>
    <message>
        <source>By custom, a reason for failure.</source>
        <translation>习惯上表示失败原因。</translation>
    </message>
    <message>
        <source>By custom, a good result.</source>
        <translation>习惯上表示正确结果。</translation>
    </message>
    <message>
        <source>The Left side of an Either.</source>
        <translation>Either 的 Left 一侧。</translation>
    </message>
    <message>
        <source>A Left&apos;s value.</source>
        <translation>Left 的值。</translation>
    </message>
    <message>
        <source>A Left&apos;s value, or else the default.</source>
        <translation>Left 的值，否则为默认值。</translation>
    </message>
    <message>
        <source>Applies f to a Left&apos;s value.</source>
        <translation>对 Left 的值应用 f。</translation>
    </message>
    <message>
        <source>The Either that f gives for a Left&apos;s value.</source>
        <translation>f 对 Left 的值给出的 Either。</translation>
    </message>
    <message>
        <source>Runs f on a Left&apos;s value.</source>
        <translation>对 Left 的值运行 f。</translation>
    </message>
    <message>
        <source>Whether it is a Left that passes the test.</source>
        <translation>是否为满足条件的 Left。</translation>
    </message>
    <message>
        <source>A Left&apos;s value, if any.</source>
        <translation>Left 的值（如果有）。</translation>
    </message>
    <message>
        <source>Makes Eithers.</source>
        <translation>创建 Either。</translation>
    </message>
    <message>
        <source>A Right if the test holds, else a Left.</source>
        <translation>条件成立为 Right，否则为 Left。</translation>
    </message>
    <message>
        <source>A Success with a result, or a Failure with an exception.</source>
        <translation>带结果的 Success，或带异常的 Failure。</translation>
    </message>
    <message>
        <source>Whether it is a Success.</source>
        <translation>是否为 Success。</translation>
    </message>
    <message>
        <source>Whether it is a Failure.</source>
        <translation>是否为 Failure。</translation>
    </message>
    <message>
        <source>The result; a Failure throws its exception.</source>
        <translation>结果；Failure 会抛出它的异常。</translation>
    </message>
    <message>
        <source>The result, or else the default.</source>
        <translation>结果，否则为默认值。</translation>
    </message>
    <message>
        <source>This if it is a Success, else the alternative.</source>
        <translation>是 Success 则为自身，否则为备选。</translation>
    </message>
    <message>
        <source>Applies f to the result, catching what it throws.</source>
        <translation>对结果应用 f，并捕获其异常。</translation>
    </message>
    <message>
        <source>The Try that f gives for the result.</source>
        <translation>f 对结果给出的 Try。</translation>
    </message>
    <message>
        <source>Turns a result that fails the test into a Failure.</source>
        <translation>把不满足条件的结果变成 Failure。</translation>
    </message>
    <message>
        <source>Applies the first case that fits the result.</source>
        <translation>应用第一个与结果匹配的 case。</translation>
    </message>
    <message>
        <source>Runs f on the result, if any.</source>
        <translation>有结果时对它运行 f。</translation>
    </message>
    <message>
        <source>Turns the exceptions that fit a case into results.</source>
        <translation>把与 case 匹配的异常变成结果。</translation>
    </message>
    <message>
        <source>Replaces a Failure whose exception fits a case.</source>
        <translation>替换异常与 case 匹配的 Failure。</translation>
    </message>
    <message>
        <source>The exception, as a Success.</source>
        <translation>把异常作为 Success。</translation>
    </message>
    <message>
        <source>Goes on with s or with f.</source>
        <translation>接着运行 s 或 f。</translation>
    </message>
    <message>
        <source>Applies fa to the exception, or fb to the result.</source>
        <translation>对异常应用 fa，或对结果应用 fb。</translation>
    </message>
    <message>
        <source>The result, if any.</source>
        <translation>结果（如果有）。</translation>
    </message>
    <message>
        <source>The exception as a Left, or the result as a Right.</source>
        <translation>异常作为 Left，或结果作为 Right。</translation>
    </message>
    <message>
        <source>A result.</source>
        <translation>一个结果。</translation>
    </message>
    <message>
        <source>An exception that was caught.</source>
        <translation>被捕获的异常。</translation>
    </message>
    <message>
        <source>a Try of a Try</source>
        <translation>嵌套的 Try</translation>
    </message>
    <message>
        <source>The inner Try.</source>
        <translation>内层的 Try。</translation>
    </message>
    <message>
        <source>Catches exceptions.</source>
        <translation>捕获异常。</translation>
    </message>
    <message>
        <source>Runs the body, catching what it throws.</source>
        <translation>运行代码块，并捕获其异常。</translation>
    </message>
    <message>
        <source>A pattern for the exceptions that are safe to catch.</source>
        <translation>匹配可以安全捕获的异常的模式。</translation>
    </message>
    <message>
        <source>Whether it is safe to catch.</source>
        <translation>是否可以安全捕获。</translation>
    </message>
    <message>
        <source>The exception, if it is safe to catch.</source>
        <translation>可以安全捕获时给出该异常。</translation>
    </message>
    <message>
        <source>Leaves loops early.</source>
        <translation>提前退出循环。</translation>
    </message>
    <message>
        <source>Runs a block that break can leave.</source>
        <translation>运行一个可用 break 退出的代码块。</translation>
    </message>
    <message>
        <source>Leaves the nearest breakable block.</source>
        <translation>退出最近的 breakable 代码块。</translation>
    </message>
    <message>
        <source>Leaves loops early: each object&apos;s break leaves that object&apos;s breakable block.</source>
        <translation>提前退出循环：每个对象的 break 退出它自己的 breakable 代码块。</translation>
    </message>
    <message>
        <source>Something to close after use.</source>
        <translation>用完后需要关闭的资源。</translation>
    </message>
    <message>
        <source>Releases what it holds.</source>
        <translation>释放它持有的资源。</translation>
    </message>
    <message>
        <source>Closes a resource after use.</source>
        <translation>用完后关闭资源。</translation>
    </message>
    <message>
        <source>Runs f, closes the resource and catches exceptions.</source>
        <translation>运行 f，关闭资源并捕获异常。</translation>
    </message>
    <message>
        <source>Runs f and closes the resource.</source>
        <translation>运行 f 并关闭资源。</translation>
    </message>
    <message>
        <source>Import its members to give every value pipe and tap.</source>
        <translation>导入其成员后，每个值都有 pipe 和 tap。</translation>
    </message>
    <message>
        <source>Anything that can be thrown. Each kind takes a message, a cause, or both.</source>
        <translation>一切可以抛出的东西。每种都可带消息、原因或两者。</translation>
    </message>
    <message>
        <source>The message, or null.</source>
        <translation>消息，或 null。</translation>
    </message>
    <message>
        <source>The exception that led to this one, or null.</source>
        <translation>导致此异常的异常，或 null。</translation>
    </message>
    <message>
        <source>Sets the cause.</source>
        <translation>设置原因。</translation>
    </message>
    <message>
        <source>Always empty here.</source>
        <translation>在这里总是为空。</translation>
    </message>
    <message>
        <source>Prints the exception to standard error.</source>
        <translation>把异常打印到标准错误。</translation>
    </message>
    <message>
        <source>Marks an exception that keeps no stack trace.</source>
        <translation>标记不保留调用栈的异常。</translation>
    </message>
    <message>
        <source>Helpers for functions.</source>
        <translation>函数工具。</translation>
    </message>
    <message>
        <source>Ignores its second argument.</source>
        <translation>忽略第二个参数。</translation>
    </message>
    <message>
        <source>Applies the functions in turn.</source>
        <translation>依次应用这些函数。</translation>
    </message>
    <message>
        <source>Takes the arguments as one pair.</source>
        <translation>把参数作为一个二元组接收。</translation>
    </message>
    <message>
        <source>Takes the halves of a pair as two arguments.</source>
        <translation>把二元组的两半作为两个参数接收。</translation>
    </message>
    <message>
        <source>Takes both arguments at once.</source>
        <translation>一次接收两个参数。</translation>
    </message>
    <message>
        <source>Defined where f gives Some.</source>
        <translation>在 f 给出 Some 的地方有定义。</translation>
    </message>
    <message>
        <source>Helpers for partial functions.</source>
        <translation>偏函数工具。</translation>
    </message>
    <message>
        <source>The result, or false if no case fits.</source>
        <translation>结果；没有 case 匹配则为 false。</translation>
    </message>
    <message>
        <source>A set of named values: object Colour extends Enumeration { val Red, Green = Value }.</source>
        <translation>一组有名字的值：object Colour extends Enumeration { val Red, Green = Value }。</translation>
    </message>
    <message>
        <source>One value of an Enumeration.</source>
        <translation>Enumeration 的一个值。</translation>
    </message>
    <message>
        <source>What Value calls.</source>
        <translation>Value 所调用的方法。</translation>
    </message>
    <message>
        <source>Its number, by default counted from 0.</source>
        <translation>它的编号，默认从 0 开始。</translation>
    </message>
    <message>
        <source>A point in time, to the millisecond.</source>
        <translation>一个时刻，精确到毫秒。</translation>
    </message>
    <message>
        <source>Now.</source>
        <translation>现在。</translation>
    </message>
    <message>
        <source>From milliseconds since 1970.</source>
        <translation>由自 1970 年以来的毫秒数创建。</translation>
    </message>
    <message>
        <source>Moves it.</source>
        <translation>改变它的时刻。</translation>
    </message>
    <message>
        <source>Negative if this is earlier, 0 if equal, else positive.</source>
        <translation>较早为负数，相等为 0，否则为正数。</translation>
    </message>
    <message>
        <source>Whether this is earlier.</source>
        <translation>是否较早。</translation>
    </message>
    <message>
        <source>Whether this is later.</source>
        <translation>是否较晚。</translation>
    </message>
    <message>
        <source>As an Instant.</source>
        <translation>转为 Instant。</translation>
    </message>
    <message>
        <source>The year minus 1900.</source>
        <translation>年份减去 1900。</translation>
    </message>
    <message>
        <source>The month, from 0.</source>
        <translation>月份，从 0 开始。</translation>
    </message>
    <message>
        <source>The day of the month.</source>
        <translation>当月的第几天。</translation>
    </message>
    <message>
        <source>The day of the week; Sunday is 0.</source>
        <translation>星期几；星期日为 0。</translation>
    </message>
    <message>
        <source>The hour.</source>
        <translation>小时。</translation>
    </message>
    <message>
        <source>The minute.</source>
        <translation>分钟。</translation>
    </message>
    <message>
        <source>Makes Dates.</source>
        <translation>创建 Date。</translation>
    </message>
    <message>
        <source>From an Instant.</source>
        <translation>由 Instant 创建。</translation>
    </message>
    <message>
        <source>A day.</source>
        <translation>一天。</translation>
    </message>
    <message>
        <source>As a LocalDate.</source>
        <translation>转为 LocalDate。</translation>
    </message>
    <message>
        <source>Makes days.</source>
        <translation>创建日期。</translation>
    </message>
    <message>
        <source>From 2024-01-31.</source>
        <translation>由 2024-01-31 这样的文本创建。</translation>
    </message>
    <message>
        <source>A point in time.</source>
        <translation>一个时刻。</translation>
    </message>
    <message>
        <source>As a LocalDateTime.</source>
        <translation>转为 LocalDateTime。</translation>
    </message>
    <message>
        <source>Makes Timestamps.</source>
        <translation>创建 Timestamp。</translation>
    </message>
    <message>
        <source>From 2024-01-31 23:59:00.</source>
        <translation>由 2024-01-31 23:59:00 这样的文本创建。</translation>
    </message>
    <message>
        <source>Reads and writes Dates by a pattern such as yyyy-MM-dd HH:mm:ss.</source>
        <translation>按 yyyy-MM-dd HH:mm:ss 这样的模式读写 Date。</translation>
    </message>
    <message>
        <source>The text of a Date, or of milliseconds since 1970.</source>
        <translation>Date 或毫秒时间戳的文本。</translation>
    </message>
    <message>
        <source>The Date at the start of a text; else a ParseException.</source>
        <translation>文本开头的 Date；否则抛出 ParseException。</translation>
    </message>
    <message>
        <source>Sets the zone; at first it is this computer&apos;s.</source>
        <translation>设置时区；默认为本机时区。</translation>
    </message>
    <message>
        <source>Sets whether a 32nd day carries over, as at first it does.</source>
        <translation>设置第 32 天是否顺延；默认顺延。</translation>
    </message>
    <message>
        <source>A time zone.</source>
        <translation>时区。</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>它的名字。</translation>
    </message>
    <message>
        <source>As a ZoneId.</source>
        <translation>转为 ZoneId。</translation>
    </message>
    <message>
        <source>Finds time zones.</source>
        <translation>查找时区。</translation>
    </message>
    <message>
        <source>This computer&apos;s.</source>
        <translation>本机的时区。</translation>
    </message>
    <message>
        <source>By a name such as Asia/Shanghai or GMT+8; GMT if unknown.</source>
        <translation>按 Asia/Shanghai 或 GMT+8 这样的名字查找；未知则为 GMT。</translation>
    </message>
    <message>
        <source>A point in time whose fields can be read and changed.</source>
        <translation>各字段可读可改的时刻。</translation>
    </message>
    <message>
        <source>A field, such as Calendar.YEAR. Months count from 0.</source>
        <translation>某个字段，如 Calendar.YEAR。月份从 0 开始。</translation>
    </message>
    <message>
        <source>Sets a field.</source>
        <translation>设置字段。</translation>
    </message>
    <message>
        <source>Sets the date.</source>
        <translation>设置日期。</translation>
    </message>
    <message>
        <source>Sets the date and time.</source>
        <translation>设置日期和时间。</translation>
    </message>
    <message>
        <source>Moves by some of a field&apos;s unit.</source>
        <translation>按某个字段的单位前后移动。</translation>
    </message>
    <message>
        <source>The days in its month or year, for DAY_OF_MONTH or DAY_OF_YEAR.</source>
        <translation>当月或当年的天数，用于 DAY_OF_MONTH 或 DAY_OF_YEAR。</translation>
    </message>
    <message>
        <source>Sets the zone.</source>
        <translation>设置时区。</translation>
    </message>
    <message>
        <source>As a Date.</source>
        <translation>转为 Date。</translation>
    </message>
    <message>
        <source>The usual Calendar.</source>
        <translation>常用的公历 Calendar。</translation>
    </message>
    <message>
        <source>From its fields. Months count from 0.</source>
        <translation>由各字段创建。月份从 0 开始。</translation>
    </message>
    <message>
        <source>Makes Calendars, and numbers their fields.</source>
        <translation>创建 Calendar，并给出各字段的编号。</translation>
    </message>
    <message>
        <source>One set to now.</source>
        <translation>设为当前时刻的 Calendar。</translation>
    </message>
    <message>
        <source>A field.</source>
        <translation>一个字段。</translation>
    </message>
    <message>
        <source>A day of the week.</source>
        <translation>星期中的一天。</translation>
    </message>
    <message>
        <source>A month.</source>
        <translation>一个月份。</translation>
    </message>
    <message>
        <source>A date, a time, or both.</source>
        <translation>日期、时间或两者。</translation>
    </message>
    <message>
        <source>That much later.</source>
        <translation>推后这么久。</translation>
    </message>
    <message>
        <source>That much earlier.</source>
        <translation>提前这么久。</translation>
    </message>
    <message>
        <source>The whole units from this to the end.</source>
        <translation>从此刻到终点的完整单位数。</translation>
    </message>
    <message>
        <source>Without the smaller units.</source>
        <translation>舍去更小的单位。</translation>
    </message>
    <message>
        <source>Whether both are at the same time.</source>
        <translation>两者是否为同一时刻。</translation>
    </message>
    <message>
        <source>As a text.</source>
        <translation>转为文本。</translation>
    </message>
    <message>
        <source>Has a date.</source>
        <translation>带有日期。</translation>
    </message>
    <message>
        <source>The year.</source>
        <translation>年份。</translation>
    </message>
    <message>
        <source>The month, from 1.</source>
        <translation>月份，从 1 开始。</translation>
    </message>
    <message>
        <source>The month.</source>
        <translation>月份。</translation>
    </message>
    <message>
        <source>The day of the year, from 1.</source>
        <translation>当年的第几天，从 1 开始。</translation>
    </message>
    <message>
        <source>The day of the week.</source>
        <translation>星期几。</translation>
    </message>
    <message>
        <source>In another year.</source>
        <translation>换成另一年。</translation>
    </message>
    <message>
        <source>In another month.</source>
        <translation>换成另一个月。</translation>
    </message>
    <message>
        <source>On another day.</source>
        <translation>换成另一天。</translation>
    </message>
    <message>
        <source>The date alone.</source>
        <translation>只取日期。</translation>
    </message>
    <message>
        <source>Has a time of day.</source>
        <translation>带有一天中的时间。</translation>
    </message>
    <message>
        <source>The second.</source>
        <translation>秒。</translation>
    </message>
    <message>
        <source>The nanosecond.</source>
        <translation>纳秒。</translation>
    </message>
    <message>
        <source>At another hour.</source>
        <translation>换成另一个小时。</translation>
    </message>
    <message>
        <source>At another minute.</source>
        <translation>换成另一分钟。</translation>
    </message>
    <message>
        <source>At another second.</source>
        <translation>换成另一秒。</translation>
    </message>
    <message>
        <source>At another nanosecond.</source>
        <translation>换成另一纳秒。</translation>
    </message>
    <message>
        <source>The time alone.</source>
        <translation>只取时间。</translation>
    </message>
    <message>
        <source>A date.</source>
        <translation>日期。</translation>
    </message>
    <message>
        <source>Days since 1970.</source>
        <translation>自 1970 年以来的天数。</translation>
    </message>
    <message>
        <source>The days in its month.</source>
        <translation>当月的天数。</translation>
    </message>
    <message>
        <source>Whether its year has 366 days.</source>
        <translation>当年是否为闰年。</translation>
    </message>
    <message>
        <source>At midnight.</source>
        <translation>当天零点。</translation>
    </message>
    <message>
        <source>At midnight in a zone.</source>
        <translation>某个时区的当天零点。</translation>
    </message>
    <message>
        <source>At a time.</source>
        <translation>当天的某个时间。</translation>
    </message>
    <message>
        <source>The present.</source>
        <translation>当前时刻。</translation>
    </message>
    <message>
        <source>From a text, by default in ISO 8601.</source>
        <translation>由文本解析，默认为 ISO 8601。</translation>
    </message>
    <message>
        <source>From its fields.</source>
        <translation>由各字段创建。</translation>
    </message>
    <message>
        <source>From days since 1970.</source>
        <translation>由自 1970 年以来的天数创建。</translation>
    </message>
    <message>
        <source>A time of day.</source>
        <translation>一天中的时间。</translation>
    </message>
    <message>
        <source>Seconds since midnight.</source>
        <translation>自零点以来的秒数。</translation>
    </message>
    <message>
        <source>Nanoseconds since midnight.</source>
        <translation>自零点以来的纳秒数。</translation>
    </message>
    <message>
        <source>A date and a time, in no zone.</source>
        <translation>不带时区的日期和时间。</translation>
    </message>
    <message>
        <source>This reading in a zone.</source>
        <translation>某个时区中的这个读数。</translation>
    </message>
    <message>
        <source>When the clocks of a zone show this.</source>
        <translation>某个时区的时钟显示此读数的时刻。</translation>
    </message>
    <message>
        <source>Seconds since 1970.</source>
        <translation>自 1970 年以来的秒数。</translation>
    </message>
    <message>
        <source>From a date and a time.</source>
        <translation>由日期和时间创建。</translation>
    </message>
    <message>
        <source>What the clocks of a zone show then.</source>
        <translation>那一刻某个时区的时钟读数。</translation>
    </message>
    <message>
        <source>From seconds since 1970.</source>
        <translation>由自 1970 年以来的秒数创建。</translation>
    </message>
    <message>
        <source>As seen in a zone.</source>
        <translation>在某个时区中看到的时间。</translation>
    </message>
    <message>
        <source>A date and a time in a zone.</source>
        <translation>带时区的日期和时间。</translation>
    </message>
    <message>
        <source>The point in time.</source>
        <translation>对应的时刻。</translation>
    </message>
    <message>
        <source>Without the zone.</source>
        <translation>去掉时区。</translation>
    </message>
    <message>
        <source>The zone.</source>
        <translation>时区。</translation>
    </message>
    <message>
        <source>As seen in another zone.</source>
        <translation>在另一个时区中看到的时间。</translation>
    </message>
    <message>
        <source>A reading in a zone.</source>
        <translation>某个时区中的读数。</translation>
    </message>
    <message>
        <source>A point in time as seen in a zone.</source>
        <translation>某个时刻在某个时区中的时间。</translation>
    </message>
    <message>
        <source>No offset.</source>
        <translation>零偏移。</translation>
    </message>
    <message>
        <source>A fixed offset.</source>
        <translation>固定的偏移。</translation>
    </message>
    <message>
        <source>By a name such as Asia/Shanghai or +08:00.</source>
        <translation>按 Asia/Shanghai 或 +08:00 这样的名字查找。</translation>
    </message>
    <message>
        <source>Reads and writes dates and times. It is not serializable, so make it inside the task.</source>
        <translation>读写日期和时间。它不可序列化，请在任务内部创建。</translation>
    </message>
    <message>
        <source>One that shows an Instant in a zone.</source>
        <translation>按某个时区显示 Instant 的格式器。</translation>
    </message>
    <message>
        <source>The same one.</source>
        <translation>同一个。</translation>
    </message>
    <message>
        <source>Makes formatters.</source>
        <translation>创建格式器。</translation>
    </message>
    <message>
        <source>By a pattern such as yyyy-MM-dd HH:mm:ss.</source>
        <translation>按 yyyy-MM-dd HH:mm:ss 这样的模式创建。</translation>
    </message>
    <message>
        <source>20240131.</source>
        <translation>20240131。</translation>
    </message>
    <message>
        <source>2024-01-31.</source>
        <translation>2024-01-31。</translation>
    </message>
    <message>
        <source>ISO 8601.</source>
        <translation>ISO 8601。</translation>
    </message>
    <message>
        <source>Its name in capitals.</source>
        <translation>它的大写名字。</translation>
    </message>
    <message>
        <source>Its number, from 0.</source>
        <translation>它的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>Its number, from 1.</source>
        <translation>它的编号，从 1 开始。</translation>
    </message>
    <message>
        <source>Its constants.</source>
        <translation>它的各个常量。</translation>
    </message>
    <message>
        <source>By its number, from 1.</source>
        <translation>按编号查找，从 1 开始。</translation>
    </message>
    <message>
        <source>A constant.</source>
        <translation>一个常量。</translation>
    </message>
    <message>
        <source>A unit of time.</source>
        <translation>时间单位。</translation>
    </message>
    <message>
        <source>The whole units from the start to the end.</source>
        <translation>从起点到终点的完整单位数。</translation>
    </message>
    <message>
        <source>The units of time.</source>
        <translation>各种时间单位。</translation>
    </message>
    <message>
        <source>A length of time, with toMillis, getSeconds, toMinutes, toHours and toDays.</source>
        <translation>一段时长，有 toMillis、getSeconds、toMinutes、toHours 和 toDays。</translation>
    </message>
    <message>
        <source>Makes Durations.</source>
        <translation>创建 Duration。</translation>
    </message>
    <message>
        <source>From the start to the end.</source>
        <translation>从起点到终点。</translation>
    </message>
    <message>
        <source>That long.</source>
        <translation>这么长的时间。</translation>
    </message>
    <message>
        <source>Years, months and days.</source>
        <translation>年、月、日构成的时段。</translation>
    </message>
    <message>
        <source>Makes Periods.</source>
        <translation>创建 Period。</translation>
    </message>
    <message>
        <source>Holds the properties.</source>
        <translation>保存各个属性。</translation>
    </message>
    <message>
        <source>The properties: a few fixed ones, and those that the script sets.</source>
        <translation>属性：少数固定的，加上脚本设置的。</translation>
    </message>
    <message>
        <source>Throws a RuntimeException.</source>
        <translation>抛出 RuntimeException。</translation>
    </message>
    <message>
        <source>Always empty: scripts see no environment variables.</source>
        <translation>总是为空：脚本看不到环境变量。</translation>
    </message>
    <message>
        <source>One value for the driver and another for the tasks, with get, set and remove.</source>
        <translation>Driver 和任务各有一个值，有 get、set 和 remove。</translation>
    </message>
    <message>
        <source>The driver&apos;s thread, or a task&apos;s.</source>
        <translation>Driver 的线程，或任务的线程。</translation>
    </message>
    <message>
        <source>main on the driver.</source>
        <translation>在 Driver 上是 main。</translation>
    </message>
    <message>
        <source>1 on the driver.</source>
        <translation>在 Driver 上是 1。</translation>
    </message>
    <message>
        <source>Waiting, and the current thread.</source>
        <translation>等待，以及当前线程。</translation>
    </message>
    <message>
        <source>Advances the script&apos;s clock, without waiting.</source>
        <translation>推进脚本的时钟，但不真的等待。</translation>
    </message>
    <message>
        <source>The thread that runs this code.</source>
        <translation>运行这段代码的线程。</translation>
    </message>
    <message>
        <source>A unit of time, with sleep, convert, toMillis and their kin.</source>
        <translation>时间单位，有 sleep、convert、toMillis 等。</translation>
    </message>
    <message>
        <source>The next line, or null at the end.</source>
        <translation>下一行，读完则为 null。</translation>
    </message>
    <message>
        <source>Prints a prompt and reads a line.</source>
        <translation>打印提示并读取一行。</translation>
    </message>
    <message>
        <source>The next line as a number.</source>
        <translation>把下一行读成数。</translation>
    </message>
    <message>
        <source>Waits for a line, and gives its first character or -1.</source>
        <translation>等待一行输入，给出它的第一个字符或 -1。</translation>
    </message>
    <message>
        <source>Cuts text into words: hasMoreTokens, nextToken, countTokens.</source>
        <translation>把文本切成单词：hasMoreTokens、nextToken、countTokens。</translation>
    </message>
    <message>
        <source>Helpers that accept null.</source>
        <translation>可以接受 null 的工具。</translation>
    </message>
    <message>
        <source>Java&apos;s equality.</source>
        <translation>Java 的相等性。</translation>
    </message>
    <message>
        <source>The hash, or 0 for null.</source>
        <translation>哈希值，null 为 0。</translation>
    </message>
    <message>
        <source>One hash of several values.</source>
        <translation>多个值的联合哈希值。</translation>
    </message>
    <message>
        <source>Whether it is null.</source>
        <translation>是否为 null。</translation>
    </message>
    <message>
        <source>Whether it is not null.</source>
        <translation>是否不为 null。</translation>
    </message>
    <message>
        <source>Throws for null.</source>
        <translation>为 null 时抛出异常。</translation>
    </message>
    <message>
        <source>A unique identifier.</source>
        <translation>唯一标识符。</translation>
    </message>
    <message>
        <source>Makes unique identifiers.</source>
        <translation>创建唯一标识符。</translation>
    </message>
    <message>
        <source>A random one.</source>
        <translation>随机生成一个。</translation>
    </message>
    <message>
        <source>From its text.</source>
        <translation>由文本创建。</translation>
    </message>
    <message>
        <source>A language. Numbers and dates are always written in English.</source>
        <translation>语言区域。数字和日期总是按英文书写。</translation>
    </message>
    <message>
        <source>The common languages.</source>
        <translation>常用的语言区域。</translation>
    </message>
    <message>
        <source>A language.</source>
        <translation>一个语言区域。</translation>
    </message>
    <message>
        <source>A way to write text as bytes.</source>
        <translation>把文本写成字节的方式。</translation>
    </message>
    <message>
        <source>Finds character sets.</source>
        <translation>查找字符集。</translation>
    </message>
    <message>
        <source>By its name.</source>
        <translation>按名字查找。</translation>
    </message>
    <message>
        <source>UTF-8.</source>
        <translation>UTF-8。</translation>
    </message>
    <message>
        <source>The common character sets.</source>
        <translation>常用字符集。</translation>
    </message>
    <message>
        <source>A character set.</source>
        <translation>一个字符集。</translation>
    </message>
    <message>
        <source>A counter, with get, set, incrementAndGet and their kin.</source>
        <translation>计数器，有 get、set、incrementAndGet 等。</translation>
    </message>
    <message>
        <source>The characters of a file or a text.</source>
        <translation>文件或文本中的字符。</translation>
    </message>
    <message>
        <source>The characters of a file.</source>
        <translation>文件中的字符。</translation>
    </message>
    <message>
        <source>Reads a file on the driver, without Spark.</source>
        <translation>在 Driver 上读文件，不经过 Spark。</translation>
    </message>
    <message>
        <source>Opens a file.</source>
        <translation>打开文件。</translation>
    </message>
    <message>
        <source>Reads a text.</source>
        <translation>读取一段文本。</translation>
    </message>
    <message>
        <source>Reads standard input.</source>
        <translation>读取标准输入。</translation>
    </message>
    <message>
        <source>Names of character sets.</source>
        <translation>字符集的名字。</translation>
    </message>
    <message>
        <source>Latin-1.</source>
        <translation>Latin-1。</translation>
    </message>
    <message>
        <source>The name of a file.</source>
        <translation>文件的名字。</translation>
    </message>
    <message>
        <source>The path as written.</source>
        <translation>所写的路径。</translation>
    </message>
    <message>
        <source>The last part of the path.</source>
        <translation>路径的最后一部分。</translation>
    </message>
    <message>
        <source>Whether there is such a file.</source>
        <translation>文件是否存在。</translation>
    </message>
    <message>
        <source>Constants for paths.</source>
        <translation>路径用的常量。</translation>
    </message>
    <message>
        <source>A slash.</source>
        <translation>斜杠。</translation>
    </message>
    <message>
        <source>The parts of a web address: getHost, getPath, getQuery and so on.</source>
        <translation>网址的各个部分：getHost、getPath、getQuery 等。</translation>
    </message>
    <message>
        <source>Hashes bytes, with update and digest.</source>
        <translation>计算字节的摘要，有 update 和 digest。</translation>
    </message>
    <message>
        <source>Hashes bytes by MD5, SHA-1, SHA-256 or SHA-512.</source>
        <translation>用 MD5、SHA-1、SHA-256 或 SHA-512 计算字节的摘要。</translation>
    </message>
    <message>
        <source>What digest calls.</source>
        <translation>digest 所调用的方法。</translation>
    </message>
    <message>
        <source>Anything whose elements can be walked at least once.</source>
        <translation>元素至少可以遍历一次的任何东西。</translation>
    </message>
    <message>
        <source>Applies f to each element.</source>
        <translation>对每个元素应用 f。</translation>
    </message>
    <message>
        <source>Applies f to each element and joins the results.</source>
        <translation>对每个元素应用 f 并连接结果。</translation>
    </message>
    <message>
        <source>The elements that pass p.</source>
        <translation>满足 p 的元素。</translation>
    </message>
    <message>
        <source>The elements that fail p.</source>
        <translation>不满足 p 的元素。</translation>
    </message>
    <message>
        <source>A filter that runs along with the next map or foreach, as `if` in a for does.</source>
        <translation>随后续 map 或 foreach 一起执行的过滤，如同 for 中的 `if`。</translation>
    </message>
    <message>
        <source>Maps the elements that match a case, and drops the others.</source>
        <translation>映射与 case 匹配的元素，丢弃其余的。</translation>
    </message>
    <message>
        <source>Runs f on each element and passes the element on.</source>
        <translation>对每个元素运行 f，并把元素原样传下去。</translation>
    </message>
    <message>
        <source>Pairs elements by position, until either side ends.</source>
        <translation>按位置配对，直到任一方结束。</translation>
    </message>
    <message>
        <source>Pairs elements by position, padding the shorter side.</source>
        <translation>按位置配对，较短的一方用默认值补齐。</translation>
    </message>
    <message>
        <source>Pairs each element with its index.</source>
        <translation>把每个元素与它的下标配对。</translation>
    </message>
    <message>
        <source>The running results of foldRight.</source>
        <translation>foldRight 的各个中间结果。</translation>
    </message>
    <message>
        <source>The running results of a fold from the left, starting with z.</source>
        <translation>从 z 开始自左折叠的各个中间结果。</translation>
    </message>
    <message>
        <source>Combines the elements from the left, starting with z.</source>
        <translation>从 z 开始自左向右合并元素。</translation>
    </message>
    <message>
        <source>Combines the elements from the right, starting with z.</source>
        <translation>从 z 开始自右向左合并元素。</translation>
    </message>
    <message>
        <source>Combines the elements from the left; fails if there are none.</source>
        <translation>自左向右合并元素；没有元素则失败。</translation>
    </message>
    <message>
        <source>Combines the elements from the left; None if there are none.</source>
        <translation>自左向右合并元素；没有元素则为 None。</translation>
    </message>
    <message>
        <source>Combines the elements from the right; fails if there are none.</source>
        <translation>自右向左合并元素；没有元素则失败。</translation>
    </message>
    <message>
        <source>Combines the elements from the right; None if there are none.</source>
        <translation>自右向左合并元素；没有元素则为 None。</translation>
    </message>
    <message>
        <source>As foldLeft: a local collection has no use for combop.</source>
        <translation>同 foldLeft：本地集合用不到 combop。</translation>
    </message>
    <message>
        <source>Adds up the elements.</source>
        <translation>对元素求和。</translation>
    </message>
    <message>
        <source>Multiplies the elements.</source>
        <translation>对元素求积。</translation>
    </message>
    <message>
        <source>The greatest element.</source>
        <translation>最大的元素。</translation>
    </message>
    <message>
        <source>The least element.</source>
        <translation>最小的元素。</translation>
    </message>
    <message>
        <source>The first element for which f is greatest.</source>
        <translation>使 f 最大的第一个元素。</translation>
    </message>
    <message>
        <source>The first element for which f is least.</source>
        <translation>使 f 最小的第一个元素。</translation>
    </message>
    <message>
        <source>The greatest element, if any.</source>
        <translation>最大的元素（如果有）。</translation>
    </message>
    <message>
        <source>The least element, if any.</source>
        <translation>最小的元素（如果有）。</translation>
    </message>
    <message>
        <source>The first element for which f is greatest, if any.</source>
        <translation>使 f 最大的第一个元素（如果有）。</translation>
    </message>
    <message>
        <source>The first element for which f is least, if any.</source>
        <translation>使 f 最小的第一个元素（如果有）。</translation>
    </message>
    <message>
        <source>Whether there is no element.</source>
        <translation>是否没有元素。</translation>
    </message>
    <message>
        <source>Whether there is an element.</source>
        <translation>是否有元素。</translation>
    </message>
    <message>
        <source>The size if it takes no counting, else -1.</source>
        <translation>无需计数即可得知时为大小，否则为 -1。</translation>
    </message>
    <message>
        <source>Whether some element passes p.</source>
        <translation>是否有元素满足 p。</translation>
    </message>
    <message>
        <source>Whether every element passes p.</source>
        <translation>是否所有元素都满足 p。</translation>
    </message>
    <message>
        <source>The first element that passes p, if any.</source>
        <translation>第一个满足 p 的元素（如果有）。</translation>
    </message>
    <message>
        <source>How many elements pass p.</source>
        <translation>满足 p 的元素个数。</translation>
    </message>
    <message>
        <source>The result for the first element that matches a case.</source>
        <translation>第一个与 case 匹配的元素的结果。</translation>
    </message>
    <message>
        <source>Whether both have equal elements in the same order.</source>
        <translation>两者的元素和顺序是否都相同。</translation>
    </message>
    <message>
        <source>Whether both are as long and p holds at each position.</source>
        <translation>两者是否等长，且每个位置都满足 p。</translation>
    </message>
    <message>
        <source>Runs f on each element.</source>
        <translation>对每个元素运行 f。</translation>
    </message>
    <message>
        <source>The elements as one text.</source>
        <translation>把元素连成一段文本。</translation>
    </message>
    <message>
        <source>The elements as one text, with sep between them.</source>
        <translation>把元素连成一段文本，用 sep 分隔。</translation>
    </message>
    <message>
        <source>The elements between start and end, with sep between them.</source>
        <translation>把元素用 sep 连接，前后加上 start 和 end。</translation>
    </message>
    <message>
        <source>Appends the elements to b.</source>
        <translation>把元素追加到 b。</translation>
    </message>
    <message>
        <source>Appends the elements to b, between start and end.</source>
        <translation>把元素追加到 b，前后加上 start 和 end。</translation>
    </message>
    <message>
        <source>An iterator over the elements.</source>
        <translation>遍历元素的迭代器。</translation>
    </message>
    <message>
        <source>The elements as a collection.</source>
        <translation>把元素作为集合。</translation>
    </message>
    <message>
        <source>The elements as a List.</source>
        <translation>转为 List。</translation>
    </message>
    <message>
        <source>The elements as a Vector.</source>
        <translation>转为 Vector。</translation>
    </message>
    <message>
        <source>The elements as an ArrayBuffer.</source>
        <translation>转为 ArrayBuffer。</translation>
    </message>
    <message>
        <source>The distinct elements as a Set.</source>
        <translation>去重后转为 Set。</translation>
    </message>
    <message>
        <source>The elements as a Stream.</source>
        <translation>转为 Stream。</translation>
    </message>
    <message>
        <source>The elements as a Seq.</source>
        <translation>转为 Seq。</translation>
    </message>
    <message>
        <source>The elements as an IndexedSeq.</source>
        <translation>转为 IndexedSeq。</translation>
    </message>
    <message>
        <source>The elements as a new Array.</source>
        <translation>转为新的 Array。</translation>
    </message>
    <message>
        <source>Copies elements into xs, and says how many.</source>
        <translation>把元素复制到 xs，并给出复制的个数。</translation>
    </message>
    <message>
        <source>The first n elements.</source>
        <translation>前 n 个元素。</translation>
    </message>
    <message>
        <source>All but the first n elements.</source>
        <translation>去掉前 n 个元素。</translation>
    </message>
    <message>
        <source>The elements from one index up to, but without, another.</source>
        <translation>两个下标之间的元素，不含末端。</translation>
    </message>
    <message>
        <source>The elements before the first that fails p.</source>
        <translation>第一个不满足 p 的元素之前的部分。</translation>
    </message>
    <message>
        <source>The elements from the first that fails p.</source>
        <translation>从第一个不满足 p 的元素起的部分。</translation>
    </message>
    <message>
        <source>The results of takeWhile and dropWhile.</source>
        <translation>takeWhile 和 dropWhile 的结果。</translation>
    </message>
    <message>
        <source>The results of take and drop.</source>
        <translation>take 和 drop 的结果。</translation>
    </message>
    <message>
        <source>The elements that pass p, and those that fail it.</source>
        <translation>满足 p 的元素和不满足的元素。</translation>
    </message>
    <message>
        <source>Gives its elements one at a time, and only once.</source>
        <translation>逐个给出元素，且只能遍历一次。</translation>
    </message>
    <message>
        <source>Without repeats; the first of each stays.</source>
        <translation>去重，保留第一次出现的。</translation>
    </message>
    <message>
        <source>The first element for each result of f.</source>
        <translation>f 的每种结果只保留第一个元素。</translation>
    </message>
    <message>
        <source>Appends elem until the length is len.</source>
        <translation>追加 elem 直到长度为 len。</translation>
    </message>
    <message>
        <source>Two iterators that each give all the elements.</source>
        <translation>两个都能给出全部元素的迭代器。</translation>
    </message>
    <message>
        <source>Consecutive groups of size elements; the last may be shorter.</source>
        <translation>每 size 个元素一组；最后一组可能较短。</translation>
    </message>
    <message>
        <source>Windows of size elements, each step further on.</source>
        <translation>大小为 size 的滑动窗口，每次前进 step。</translation>
    </message>
    <message>
        <source>Whether some element equals elem.</source>
        <translation>是否有元素等于 elem。</translation>
    </message>
    <message>
        <source>The index of the first element equal to elem, or -1.</source>
        <translation>第一个等于 elem 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>The index of the first element that passes p, or -1.</source>
        <translation>第一个满足 p 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>These elements, then those of that.</source>
        <translation>这些元素，后接 that 的元素。</translation>
    </message>
    <message>
        <source>A copy in which other stands for some elements.</source>
        <translation>用 other 替换部分元素后的副本。</translation>
    </message>
    <message>
        <source>The number of elements left. Counting may use them up.</source>
        <translation>剩余元素的个数。计数可能会耗尽它们。</translation>
    </message>
    <message>
        <source>Whether an element is left.</source>
        <translation>是否还有元素。</translation>
    </message>
    <message>
        <source>Moves on and gives the next element.</source>
        <translation>前进并给出下一个元素。</translation>
    </message>
    <message>
        <source>Moves on and gives the next element, if any.</source>
        <translation>前进并给出下一个元素（如果有）。</translation>
    </message>
    <message>
        <source>An iterator whose head shows the next element without moving on.</source>
        <translation>可用 head 查看下一个元素而不前进的迭代器。</translation>
    </message>
    <message>
        <source>The same elements as a Java collection.</source>
        <translation>把同样的元素作为 Java 集合。</translation>
    </message>
    <message>
        <source>A base for an iterator of your own.</source>
        <translation>自定义迭代器的基类。</translation>
    </message>
    <message>
        <source>An iterator that can look at its next element.</source>
        <translation>可以查看下一个元素的迭代器。</translation>
    </message>
    <message>
        <source>The next element, without moving on.</source>
        <translation>下一个元素，不前进。</translation>
    </message>
    <message>
        <source>The next element, if any, without moving on.</source>
        <translation>下一个元素（如果有），不前进。</translation>
    </message>
    <message>
        <source>The groups of an iterator.</source>
        <translation>迭代器的各个分组。</translation>
    </message>
    <message>
        <source>Says whether a last, shorter group is given.</source>
        <translation>指定是否给出最后较短的一组。</translation>
    </message>
    <message>
        <source>Fills a last, shorter group with elem.</source>
        <translation>用 elem 补齐最后较短的一组。</translation>
    </message>
    <message>
        <source>Any collection.</source>
        <translation>任意集合。</translation>
    </message>
    <message>
        <source>Pairs elements by position, for a function of two arguments.</source>
        <translation>按位置配对，供双参数函数使用。</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the size is below, at or above otherSize.</source>
        <translation>大小小于、等于、大于 otherSize 时分别为负数、零、正数。</translation>
    </message>
    <message>
        <source>The size, for a comparison.</source>
        <translation>用于比较的大小。</translation>
    </message>
    <message>
        <source>A view, on which map and filter wait until their result is used.</source>
        <translation>视图：map 和 filter 要等结果被使用时才执行。</translation>
    </message>
    <message>
        <source>The first element; fails if there is none.</source>
        <translation>第一个元素；没有则失败。</translation>
    </message>
    <message>
        <source>The last element; fails if there is none.</source>
        <translation>最后一个元素；没有则失败。</translation>
    </message>
    <message>
        <source>The first element, if any.</source>
        <translation>第一个元素（如果有）。</translation>
    </message>
    <message>
        <source>The last element, if any.</source>
        <translation>最后一个元素（如果有）。</translation>
    </message>
    <message>
        <source>All but the first element.</source>
        <translation>去掉第一个元素。</translation>
    </message>
    <message>
        <source>All but the last element.</source>
        <translation>去掉最后一个元素。</translation>
    </message>
    <message>
        <source>The last n elements.</source>
        <translation>后 n 个元素。</translation>
    </message>
    <message>
        <source>All but the last n elements.</source>
        <translation>去掉后 n 个元素。</translation>
    </message>
    <message>
        <source>The collection, its tail, the tail of that, and so on.</source>
        <translation>集合本身、它的 tail、tail 的 tail，依此类推。</translation>
    </message>
    <message>
        <source>The collection, its init, the init of that, and so on.</source>
        <translation>集合本身、它的 init、init 的 init，依此类推。</translation>
    </message>
    <message>
        <source>An empty collection of the same kind.</source>
        <translation>同类的空集合。</translation>
    </message>
    <message>
        <source>The contents of the Lefts that f gives, and those of the Rights.</source>
        <translation>f 给出的各个 Left 的内容，以及各个 Right 的内容。</translation>
    </message>
    <message>
        <source>The elements by the key that f gives them.</source>
        <translation>按 f 给出的键对元素分组。</translation>
    </message>
    <message>
        <source>Groups by key, and maps each element with f.</source>
        <translation>按 key 分组，并用 f 映射每个元素。</translation>
    </message>
    <message>
        <source>Groups by key, maps with f and reduces each group.</source>
        <translation>按 key 分组，用 f 映射，再归约每一组。</translation>
    </message>
    <message>
        <source>Elements in order, mutable or not.</source>
        <translation>有顺序的元素，可变或不可变。</translation>
    </message>
    <message>
        <source>The number of elements.</source>
        <translation>元素个数。</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the length is below, at or above len.</source>
        <translation>长度小于、等于、大于 len 时分别为负数、零、正数。</translation>
    </message>
    <message>
        <source>The length, for a comparison.</source>
        <translation>用于比较的长度。</translation>
    </message>
    <message>
        <source>The element at index i, counting from 0.</source>
        <translation>下标 i 处的元素，从 0 开始计。</translation>
    </message>
    <message>
        <source>Whether i is a valid index.</source>
        <translation>i 是否为有效下标。</translation>
    </message>
    <message>
        <source>The element at index i, if there is one.</source>
        <translation>下标 i 处的元素（如果有）。</translation>
    </message>
    <message>
        <source>The element at index i, or else what default gives.</source>
        <translation>下标 i 处的元素，否则用 default 的结果。</translation>
    </message>
    <message>
        <source>The valid indices.</source>
        <translation>所有有效下标。</translation>
    </message>
    <message>
        <source>The index of the last element equal to elem, or -1.</source>
        <translation>最后一个等于 elem 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>The index of the last element that passes p, or -1.</source>
        <translation>最后一个满足 p 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>The last element that passes p, if any.</source>
        <translation>最后一个满足 p 的元素（如果有）。</translation>
    </message>
    <message>
        <source>Where that first occurs, or -1.</source>
        <translation>that 首次出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Where that last occurs, or -1.</source>
        <translation>that 最后出现的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Whether that occurs as a run of elements.</source>
        <translation>that 是否作为连续的一段出现。</translation>
    </message>
    <message>
        <source>Whether the first elements are those of that.</source>
        <translation>是否以 that 的元素开头。</translation>
    </message>
    <message>
        <source>Whether the last elements are those of that.</source>
        <translation>是否以 that 的元素结尾。</translation>
    </message>
    <message>
        <source>How many elements in a row pass p.</source>
        <translation>连续满足 p 的元素个数。</translation>
    </message>
    <message>
        <source>How many of the first elements pass p.</source>
        <translation>开头连续满足 p 的元素个数。</translation>
    </message>
    <message>
        <source>The elements in rising order; equal ones keep their order.</source>
        <translation>升序排列；相等的元素保持原有顺序。</translation>
    </message>
    <message>
        <source>The elements in rising order of what f gives.</source>
        <translation>按 f 的结果升序排列。</translation>
    </message>
    <message>
        <source>The elements sorted so that lt says which comes first.</source>
        <translation>排序，由 lt 判断谁在前。</translation>
    </message>
    <message>
        <source>The elements from last to first.</source>
        <translation>反转元素。</translation>
    </message>
    <message>
        <source>An iterator from the last element to the first.</source>
        <translation>从最后一个到第一个元素的迭代器。</translation>
    </message>
    <message>
        <source>Without one occurrence for each element of that.</source>
        <translation>that 中每有一个元素，就去掉一次它的出现。</translation>
    </message>
    <message>
        <source>The elements that are also in that, as often as in both.</source>
        <translation>也在 that 中的元素，次数取两边的较小者。</translation>
    </message>
    <message>
        <source>Every distinct order of the elements.</source>
        <translation>元素的所有不同排列。</translation>
    </message>
    <message>
        <source>Every distinct choice of n elements.</source>
        <translation>取 n 个元素的所有不同组合。</translation>
    </message>
    <message>
        <source>The elements of that, then these.</source>
        <translation>that 的元素，后接这些元素。</translation>
    </message>
    <message>
        <source>A copy with elem at the end.</source>
        <translation>在末尾加上 elem 的副本。</translation>
    </message>
    <message>
        <source>A copy with elem in front.</source>
        <translation>在开头加上 elem 的副本。</translation>
    </message>
    <message>
        <source>A copy with elem at index.</source>
        <translation>把 index 处换成 elem 的副本。</translation>
    </message>
    <message>
        <source>A Seq with quick access by index.</source>
        <translation>可按下标快速访问的 Seq。</translation>
    </message>
    <message>
        <source>Distinct elements, mutable or not.</source>
        <translation>互不相同的元素，可变或不可变。</translation>
    </message>
    <message>
        <source>Every subset, the smallest first.</source>
        <translation>所有子集，小的在前。</translation>
    </message>
    <message>
        <source>Every subset of len elements.</source>
        <translation>所有含 len 个元素的子集。</translation>
    </message>
    <message>
        <source>A set that also has the given elements.</source>
        <translation>加入给定元素后的集合。</translation>
    </message>
    <message>
        <source>The elements of either set.</source>
        <translation>并集。</translation>
    </message>
    <message>
        <source>Whether the set has elem.</source>
        <translation>集合中是否有 elem。</translation>
    </message>
    <message>
        <source>A set without the given elements.</source>
        <translation>去掉给定元素后的集合。</translation>
    </message>
    <message>
        <source>A set without these elements.</source>
        <translation>去掉这些元素后的集合。</translation>
    </message>
    <message>
        <source>The elements that are in both sets.</source>
        <translation>交集。</translation>
    </message>
    <message>
        <source>The elements that are not in that.</source>
        <translation>不在 that 中的元素。</translation>
    </message>
    <message>
        <source>Whether that has every element of this set.</source>
        <translation>是否为 that 的子集。</translation>
    </message>
    <message>
        <source>A set that keeps its elements sorted.</source>
        <translation>元素保持有序的集合。</translation>
    </message>
    <message>
        <source>The order of the keys.</source>
        <translation>键的顺序。</translation>
    </message>
    <message>
        <source>The part from one key up to, but without, another.</source>
        <translation>两个键之间的部分，不含末端。</translation>
    </message>
    <message>
        <source>The part from this key on.</source>
        <translation>从此键起的部分。</translation>
    </message>
    <message>
        <source>The part below this key.</source>
        <translation>小于此键的部分。</translation>
    </message>
    <message>
        <source>The part up to and including this key.</source>
        <translation>到此键为止的部分，包含此键。</translation>
    </message>
    <message>
        <source>An iterator from this key on.</source>
        <translation>从此键起的迭代器。</translation>
    </message>
    <message>
        <source>The first that is not below key, if any.</source>
        <translation>第一个不小于 key 的（如果有）。</translation>
    </message>
    <message>
        <source>The last that is below key, if any.</source>
        <translation>最后一个小于 key 的（如果有）。</translation>
    </message>
    <message>
        <source>A collection that is computed anew whenever it is walked.</source>
        <translation>每次遍历都重新计算的集合。</translation>
    </message>
    <message>
        <source>Computes the elements.</source>
        <translation>计算出元素。</translation>
    </message>
    <message>
        <source>A view of a Seq.</source>
        <translation>Seq 的视图。</translation>
    </message>
    <message>
        <source>A view of an IndexedSeq.</source>
        <translation>IndexedSeq 的视图。</translation>
    </message>
    <message>
        <source>Values by key, mutable or not.</source>
        <translation>按键存取的值，可变或不可变。</translation>
    </message>
    <message>
        <source>Pairs entries and elements by position.</source>
        <translation>按位置把条目与元素配对。</translation>
    </message>
    <message>
        <source>Pairs each entry with its index.</source>
        <translation>把每个条目与它的下标配对。</translation>
    </message>
    <message>
        <source>A map that also has the given entries.</source>
        <translation>加入给定条目后的 Map。</translation>
    </message>
    <message>
        <source>The value of key, if the map has it.</source>
        <translation>key 的值（如果有）。</translation>
    </message>
    <message>
        <source>Whether the map has key.</source>
        <translation>Map 中是否有 key。</translation>
    </message>
    <message>
        <source>A map without the given keys.</source>
        <translation>去掉给定键后的 Map。</translation>
    </message>
    <message>
        <source>The value of key; fails if the map does not have it.</source>
        <translation>key 的值；没有则失败。</translation>
    </message>
    <message>
        <source>The value of key, or else default.</source>
        <translation>key 的值，否则为 default。</translation>
    </message>
    <message>
        <source>The value of key, or else what default gives.</source>
        <translation>key 的值，否则用 default 的结果。</translation>
    </message>
    <message>
        <source>A map without these keys.</source>
        <translation>去掉这些键后的 Map。</translation>
    </message>
    <message>
        <source>The keys.</source>
        <translation>所有键。</translation>
    </message>
    <message>
        <source>The keys as a set.</source>
        <translation>所有键的集合。</translation>
    </message>
    <message>
        <source>The values.</source>
        <translation>所有值。</translation>
    </message>
    <message>
        <source>An iterator over the keys.</source>
        <translation>遍历键的迭代器。</translation>
    </message>
    <message>
        <source>An iterator over the values.</source>
        <translation>遍历值的迭代器。</translation>
    </message>
    <message>
        <source>Runs f on each key and its value.</source>
        <translation>对每个键及其值运行 f。</translation>
    </message>
    <message>
        <source>A view that applies f to a value whenever it is read; toMap stores it.</source>
        <translation>每次读取时才对值应用 f 的视图；用 toMap 保存。</translation>
    </message>
    <message>
        <source>A view of the entries whose key passes p; toMap stores it.</source>
        <translation>键满足 p 的条目的视图；用 toMap 保存。</translation>
    </message>
    <message>
        <source>A map that keeps its keys sorted.</source>
        <translation>键保持有序的 Map。</translation>
    </message>
    <message>
        <source>The least key.</source>
        <translation>最小的键。</translation>
    </message>
    <message>
        <source>The greatest key.</source>
        <translation>最大的键。</translation>
    </message>
    <message>
        <source>A map that is computed on demand; toMap stores it.</source>
        <translation>按需计算的 Map；用 toMap 保存。</translation>
    </message>
    <message>
        <source>Elements in a fixed order.</source>
        <translation>顺序固定的元素。</translation>
    </message>
    <message>
        <source>A linked list: quick at its head.</source>
        <translation>链表：头部操作很快。</translation>
    </message>
    <message>
        <source>A List of elem, then these elements.</source>
        <translation>以 elem 开头、后接这些元素的 List。</translation>
    </message>
    <message>
        <source>The elements of prefix, then these.</source>
        <translation>prefix 的元素，后接这些元素。</translation>
    </message>
    <message>
        <source>The elements of prefix reversed, then these.</source>
        <translation>反转后的 prefix，后接这些元素。</translation>
    </message>
    <message>
        <source>A sequence that is quick at any index.</source>
        <translation>任何下标都能快速访问的序列。</translation>
    </message>
    <message>
        <source>An array that cannot change.</source>
        <translation>不可变的数组。</translation>
    </message>
    <message>
        <source>First in, first out.</source>
        <translation>先进先出。</translation>
    </message>
    <message>
        <source>A queue with elem at the end.</source>
        <translation>末尾加上 elem 后的队列。</translation>
    </message>
    <message>
        <source>A queue with the elements of that at the end.</source>
        <translation>末尾加上 that 的元素后的队列。</translation>
    </message>
    <message>
        <source>The first element and the rest, if any.</source>
        <translation>第一个元素和其余部分（如果有）。</translation>
    </message>
    <message>
        <source>The first element and the rest.</source>
        <translation>第一个元素和其余部分。</translation>
    </message>
    <message>
        <source>The first element.</source>
        <translation>第一个元素。</translation>
    </message>
    <message>
        <source>A list whose elements are computed when first needed.</source>
        <translation>元素在首次需要时才计算的列表。</translation>
    </message>
    <message>
        <source>Computes every element.</source>
        <translation>计算出所有元素。</translation>
    </message>
    <message>
        <source>These elements, then those of that, which is evaluated when it is needed.</source>
        <translation>这些元素，后接 that 的元素；that 在需要时才求值。</translation>
    </message>
    <message>
        <source>A lazy list whose head is computed at once.</source>
        <translation>头元素立即计算的惰性列表。</translation>
    </message>
    <message>
        <source>A String as a Seq.</source>
        <translation>当作 Seq 的 String。</translation>
    </message>
    <message>
        <source>The String itself.</source>
        <translation>String 本身。</translation>
    </message>
    <message>
        <source>Evenly spaced Ints, such as 1 to 10.</source>
        <translation>等间距的 Int，如 1 to 10。</translation>
    </message>
    <message>
        <source>The same range with another step.</source>
        <translation>换一个步长的同一区间。</translation>
    </message>
    <message>
        <source>The first bound.</source>
        <translation>起点。</translation>
    </message>
    <message>
        <source>The second bound.</source>
        <translation>终点。</translation>
    </message>
    <message>
        <source>The distance between elements.</source>
        <translation>步长。</translation>
    </message>
    <message>
        <source>Whether end may be an element.</source>
        <translation>end 是否可以是元素。</translation>
    </message>
    <message>
        <source>The range from last to first.</source>
        <translation>反向的区间。</translation>
    </message>
    <message>
        <source>The same range, with its end.</source>
        <translation>包含终点的同一区间。</translation>
    </message>
    <message>
        <source>Evenly spaced Longs or Chars.</source>
        <translation>等间距的 Long 或 Char。</translation>
    </message>
    <message>
        <source>Distinct elements.</source>
        <translation>互不相同的元素。</translation>
    </message>
    <message>
        <source>A set in hash order.</source>
        <translation>按哈希顺序排列的集合。</translation>
    </message>
    <message>
        <source>An empty collection.</source>
        <translation>空集合。</translation>
    </message>
    <message>
        <source>A set in insertion order.</source>
        <translation>按插入顺序排列的集合。</translation>
    </message>
    <message>
        <source>A sorted set.</source>
        <translation>有序集合。</translation>
    </message>
    <message>
        <source>Values by key.</source>
        <translation>按键存取的值。</translation>
    </message>
    <message>
        <source>A map without key.</source>
        <translation>去掉 key 后的 Map。</translation>
    </message>
    <message>
        <source>A map whose values are computed from each key and value.</source>
        <translation>由每个键和值算出新值的 Map。</translation>
    </message>
    <message>
        <source>A map in which f decides the value of key, or removes it.</source>
        <translation>由 f 决定 key 的值或删除它之后的 Map。</translation>
    </message>
    <message>
        <source>A map in which key has this value.</source>
        <translation>把 key 设为此值后的 Map。</translation>
    </message>
    <message>
        <source>A map whose apply calls f for a missing key.</source>
        <translation>apply 遇到缺失的键时调用 f 的 Map。</translation>
    </message>
    <message>
        <source>A map whose apply gives value for a missing key.</source>
        <translation>apply 遇到缺失的键时给出 value 的 Map。</translation>
    </message>
    <message>
        <source>A map in hash order.</source>
        <translation>按哈希顺序排列的 Map。</translation>
    </message>
    <message>
        <source>A map in insertion order.</source>
        <translation>按插入顺序排列的 Map。</translation>
    </message>
    <message>
        <source>A map sorted by key.</source>
        <translation>按键排序的 Map。</translation>
    </message>
    <message>
        <source>The values of one key.</source>
        <translation>一个键的所有值。</translation>
    </message>
    <message>
        <source>A collection that elements can be added to.</source>
        <translation>可以添加元素的集合。</translation>
    </message>
    <message>
        <source>Adds to this very collection.</source>
        <translation>向此集合本身添加。</translation>
    </message>
    <message>
        <source>Adds all of elems to this very collection.</source>
        <translation>把 elems 全部添加到此集合本身。</translation>
    </message>
    <message>
        <source>Removes every element.</source>
        <translation>删除所有元素。</translation>
    </message>
    <message>
        <source>Prepares for this many elements.</source>
        <translation>为这么多元素预留空间。</translation>
    </message>
    <message>
        <source>A collection that elements can be taken from.</source>
        <translation>可以删除元素的集合。</translation>
    </message>
    <message>
        <source>Removes from this very collection.</source>
        <translation>从此集合本身删除。</translation>
    </message>
    <message>
        <source>Removes all of elems from this very collection.</source>
        <translation>从此集合本身删除 elems 的全部元素。</translation>
    </message>
    <message>
        <source>Gathers elements for a new collection.</source>
        <translation>为新集合收集元素。</translation>
    </message>
    <message>
        <source>The collection of what was added.</source>
        <translation>由已添加元素构成的集合。</translation>
    </message>
    <message>
        <source>A sequence whose elements can be replaced.</source>
        <translation>元素可以替换的序列。</translation>
    </message>
    <message>
        <source>Replaces the element at index i: what a(i) = elem calls.</source>
        <translation>替换下标 i 处的元素：a(i) = elem 调用的就是它。</translation>
    </message>
    <message>
        <source>A new collection with the same elements.</source>
        <translation>元素相同的新集合。</translation>
    </message>
    <message>
        <source>Replaces each element by what f gives.</source>
        <translation>把每个元素替换为 f 的结果。</translation>
    </message>
    <message>
        <source>A mutable sequence with quick access by index.</source>
        <translation>可按下标快速访问的可变序列。</translation>
    </message>
    <message>
        <source>Sorts this very collection.</source>
        <translation>原地排序。</translation>
    </message>
    <message>
        <source>Sorts this very collection by what f gives.</source>
        <translation>按 f 的结果原地排序。</translation>
    </message>
    <message>
        <source>Sorts this very collection by lt.</source>
        <translation>按 lt 原地排序。</translation>
    </message>
    <message>
        <source>An array as a Seq.</source>
        <translation>当作 Seq 的数组。</translation>
    </message>
    <message>
        <source>A sequence that grows and shrinks.</source>
        <translation>可增可减的序列。</translation>
    </message>
    <message>
        <source>Adds in front.</source>
        <translation>添加到开头。</translation>
    </message>
    <message>
        <source>Adds all of elems in front.</source>
        <translation>把 elems 全部添加到开头。</translation>
    </message>
    <message>
        <source>Adds at the end.</source>
        <translation>添加到末尾。</translation>
    </message>
    <message>
        <source>Adds all of elems at the end.</source>
        <translation>把 elems 全部添加到末尾。</translation>
    </message>
    <message>
        <source>Inserts elem at index.</source>
        <translation>在 index 处插入 elem。</translation>
    </message>
    <message>
        <source>Inserts all of elems at index.</source>
        <translation>在 index 处插入 elems 的全部元素。</translation>
    </message>
    <message>
        <source>Takes out the element at index.</source>
        <translation>取出 index 处的元素。</translation>
    </message>
    <message>
        <source>Removes count elements, starting at index.</source>
        <translation>从 index 起删除 count 个元素。</translation>
    </message>
    <message>
        <source>Keeps only the elements that pass p.</source>
        <translation>只保留满足 p 的元素。</translation>
    </message>
    <message>
        <source>Replaces each element by the elements that f gives.</source>
        <translation>把每个元素替换为 f 给出的那些元素。</translation>
    </message>
    <message>
        <source>Keeps only the first n elements.</source>
        <translation>只保留前 n 个元素。</translation>
    </message>
    <message>
        <source>Removes the first n elements.</source>
        <translation>删除前 n 个元素。</translation>
    </message>
    <message>
        <source>Keeps only the last n elements.</source>
        <translation>只保留后 n 个元素。</translation>
    </message>
    <message>
        <source>Removes the last n elements.</source>
        <translation>删除后 n 个元素。</translation>
    </message>
    <message>
        <source>Keeps only the elements between two indices.</source>
        <translation>只保留两个下标之间的元素。</translation>
    </message>
    <message>
        <source>Keeps only the elements before the first that fails p.</source>
        <translation>只保留第一个不满足 p 的元素之前的部分。</translation>
    </message>
    <message>
        <source>Removes the elements before the first that fails p.</source>
        <translation>删除第一个不满足 p 的元素之前的部分。</translation>
    </message>
    <message>
        <source>An array that grows.</source>
        <translation>可增长的数组。</translation>
    </message>
    <message>
        <source>A list that grows.</source>
        <translation>可增长的列表。</translation>
    </message>
    <message>
        <source>A buffer that is quick at both ends.</source>
        <translation>两端操作都很快的缓冲区。</translation>
    </message>
    <message>
        <source>Takes out the first element.</source>
        <translation>取出第一个元素。</translation>
    </message>
    <message>
        <source>Takes out the last element.</source>
        <translation>取出最后一个元素。</translation>
    </message>
    <message>
        <source>Takes out the first element, if any.</source>
        <translation>取出第一个元素（如果有）。</translation>
    </message>
    <message>
        <source>Takes out the last element, if any.</source>
        <translation>取出最后一个元素（如果有）。</translation>
    </message>
    <message>
        <source>Takes out every element.</source>
        <translation>取出所有元素。</translation>
    </message>
    <message>
        <source>Takes out the first elements, while they pass p.</source>
        <translation>从开头起取出连续满足 p 的元素。</translation>
    </message>
    <message>
        <source>Takes out the first element that passes p, if any.</source>
        <translation>取出第一个满足 p 的元素（如果有）。</translation>
    </message>
    <message>
        <source>Takes out the elements that pass p.</source>
        <translation>取出满足 p 的元素。</translation>
    </message>
    <message>
        <source>Last in, first out.</source>
        <translation>后进先出。</translation>
    </message>
    <message>
        <source>Puts on top.</source>
        <translation>压入栈顶。</translation>
    </message>
    <message>
        <source>Puts each of elems on top.</source>
        <translation>把 elems 逐个压入栈顶。</translation>
    </message>
    <message>
        <source>Takes out the top element.</source>
        <translation>弹出栈顶元素。</translation>
    </message>
    <message>
        <source>The top element.</source>
        <translation>栈顶元素。</translation>
    </message>
    <message>
        <source>Takes out the top elements, while they pass p.</source>
        <translation>弹出栈顶连续满足 p 的元素。</translation>
    </message>
    <message>
        <source>A queue that gives its greatest element first.</source>
        <translation>最大元素先出的队列。</translation>
    </message>
    <message>
        <source>Adds the elements.</source>
        <translation>添加这些元素。</translation>
    </message>
    <message>
        <source>Takes out the greatest element.</source>
        <translation>取出最大的元素。</translation>
    </message>
    <message>
        <source>Takes out every element, the greatest first.</source>
        <translation>取出所有元素，大的在前。</translation>
    </message>
    <message>
        <source>The order of the elements.</source>
        <translation>元素的顺序。</translation>
    </message>
    <message>
        <source>A queue that gives the least element first.</source>
        <translation>最小元素先出的队列。</translation>
    </message>
    <message>
        <source>The elements as a Queue, in the order of the heap.</source>
        <translation>按堆中的顺序转为 Queue。</translation>
    </message>
    <message>
        <source>A set that can change.</source>
        <translation>可变集合。</translation>
    </message>
    <message>
        <source>Adds elem, and says whether it is new.</source>
        <translation>添加 elem，并给出它是否是新的。</translation>
    </message>
    <message>
        <source>Removes elem, and says whether it was there.</source>
        <translation>删除 elem，并给出它原来是否存在。</translation>
    </message>
    <message>
        <source>Adds or removes elem.</source>
        <translation>添加或删除 elem。</translation>
    </message>
    <message>
        <source>A mutable set in hash order.</source>
        <translation>按哈希顺序排列的可变集合。</translation>
    </message>
    <message>
        <source>A mutable set in insertion order.</source>
        <translation>按插入顺序排列的可变集合。</translation>
    </message>
    <message>
        <source>A mutable sorted set.</source>
        <translation>可变的有序集合。</translation>
    </message>
    <message>
        <source>A map that can change.</source>
        <translation>可变 Map。</translation>
    </message>
    <message>
        <source>Keeps only the entries that pass p.</source>
        <translation>只保留满足 p 的条目。</translation>
    </message>
    <message>
        <source>Replaces each value by what f gives.</source>
        <translation>把每个值替换为 f 的结果。</translation>
    </message>
    <message>
        <source>Sets the value of key: what m(key) = value calls.</source>
        <translation>设置 key 的值：m(key) = value 调用的就是它。</translation>
    </message>
    <message>
        <source>Sets the value of key, and gives the one it had.</source>
        <translation>设置 key 的值，并给出原来的值。</translation>
    </message>
    <message>
        <source>Removes key, and gives the value it had.</source>
        <translation>删除 key，并给出原来的值。</translation>
    </message>
    <message>
        <source>The value of key; if it is missing, default is stored first.</source>
        <translation>key 的值；缺失则先存入 default。</translation>
    </message>
    <message>
        <source>Lets f decide the value of key, or remove it.</source>
        <translation>由 f 决定 key 的值或删除它。</translation>
    </message>
    <message>
        <source>A mutable map in hash order.</source>
        <translation>按哈希顺序排列的可变 Map。</translation>
    </message>
    <message>
        <source>A mutable map in insertion order.</source>
        <translation>按插入顺序排列的可变 Map。</translation>
    </message>
    <message>
        <source>A mutable map sorted by key.</source>
        <translation>按键排序的可变 Map。</translation>
    </message>
    <message>
        <source>A fixed number of elements, each of which can be replaced.</source>
        <translation>个数固定、每个都可替换的元素。</translation>
    </message>
    <message>
        <source>An array of zeros, or of nulls.</source>
        <translation>全为零或 null 的数组。</translation>
    </message>
    <message>
        <source>A new array with the same elements.</source>
        <translation>元素相同的新数组。</translation>
    </message>
    <message>
        <source>a pair of collections</source>
        <translation>由两个集合组成的二元组</translation>
    </message>
    <message>
        <source>Two collections, side by side.</source>
        <translation>并排的两个集合。</translation>
    </message>
    <message>
        <source>Applies f at each position.</source>
        <translation>在每个位置应用 f。</translation>
    </message>
    <message>
        <source>Applies f at each position and joins the results.</source>
        <translation>在每个位置应用 f 并连接结果。</translation>
    </message>
    <message>
        <source>The positions that pass p.</source>
        <translation>满足 p 的位置。</translation>
    </message>
    <message>
        <source>Runs f at each position.</source>
        <translation>在每个位置运行 f。</translation>
    </message>
    <message>
        <source>Whether some position passes p.</source>
        <translation>是否有位置满足 p。</translation>
    </message>
    <message>
        <source>Whether every position passes p.</source>
        <translation>是否所有位置都满足 p。</translation>
    </message>
    <message>
        <source>a collection of collections</source>
        <translation>集合的集合</translation>
    </message>
    <message>
        <source>Joins the inner collections into one.</source>
        <translation>把内层集合连成一个。</translation>
    </message>
    <message>
        <source>Turns rows into columns.</source>
        <translation>行列转置。</translation>
    </message>
    <message>
        <source>a collection of pairs</source>
        <translation>二元组的集合</translation>
    </message>
    <message>
        <source>Splits pairs into two collections.</source>
        <translation>把二元组拆成两个集合。</translation>
    </message>
    <message>
        <source>a collection of triples</source>
        <translation>三元组的集合</translation>
    </message>
    <message>
        <source>Splits triples into three collections.</source>
        <translation>把三元组拆成三个集合。</translation>
    </message>
    <message>
        <source>The pairs as a Map; the last value of a key wins.</source>
        <translation>把二元组转为 Map；同一个键以最后的值为准。</translation>
    </message>
    <message>
        <source>Sorts arrays in place.</source>
        <translation>对数组原地排序。</translation>
    </message>
    <message>
        <source>Sorts the array in place.</source>
        <translation>对数组原地排序。</translation>
    </message>
    <message>
        <source>Sorts the array in place by lt.</source>
        <translation>按 lt 对数组原地排序。</translation>
    </message>
    <message>
        <source>The pattern head :: tail.</source>
        <translation>模式 head :: tail。</translation>
    </message>
    <message>
        <source>A List of head, then next.</source>
        <translation>以 head 开头、后接 next 的 List。</translation>
    </message>
    <message>
        <source>Matches a List that is not empty.</source>
        <translation>匹配非空的 List。</translation>
    </message>
    <message>
        <source>The pattern head +: tail.</source>
        <translation>模式 head +: tail。</translation>
    </message>
    <message>
        <source>Matches a Seq that is not empty.</source>
        <translation>匹配非空的 Seq。</translation>
    </message>
    <message>
        <source>The pattern init :+ last.</source>
        <translation>模式 init :+ last。</translation>
    </message>
    <message>
        <source>The pattern head #:: tail.</source>
        <translation>模式 head #:: tail。</translation>
    </message>
    <message>
        <source>Matches a LazyList that is not empty.</source>
        <translation>匹配非空的 LazyList。</translation>
    </message>
    <message>
        <source>Matches a Stream that is not empty.</source>
        <translation>匹配非空的 Stream。</translation>
    </message>
    <message>
        <source>Java&apos;s iterator.</source>
        <translation>Java 的迭代器。</translation>
    </message>
    <message>
        <source>The same elements as a Scala collection.</source>
        <translation>把同样的元素作为 Scala 集合。</translation>
    </message>
    <message>
        <source>Makes collections of this kind.</source>
        <translation>创建这类集合。</translation>
    </message>
    <message>
        <source>An iterator of one element.</source>
        <translation>只有一个元素的迭代器。</translation>
    </message>
    <message>
        <source>The endless run of numbers from start.</source>
        <translation>从 start 起的无穷数列。</translation>
    </message>
    <message>
        <source>Evaluates elem anew for each element, without end.</source>
        <translation>为每个元素重新计算 elem，永不结束。</translation>
    </message>
    <message>
        <source>start, f(start), f(f(start)) and so on, without end.</source>
        <translation>start、f(start)、f(f(start))……永不结束。</translation>
    </message>
    <message>
        <source>A collection of the given elements.</source>
        <translation>由给定元素组成的集合。</translation>
    </message>
    <message>
        <source>A collection with no elements.</source>
        <translation>没有元素的集合。</translation>
    </message>
    <message>
        <source>A collection of the elements of source.</source>
        <translation>由 source 的元素组成的集合。</translation>
    </message>
    <message>
        <source>A builder: add elements with +=, then call result().</source>
        <translation>构建器：用 += 添加元素，再调用 result()。</translation>
    </message>
    <message>
        <source>Matches the elements one by one.</source>
        <translation>逐个匹配元素。</translation>
    </message>
    <message>
        <source>Evaluates elem anew for each element.</source>
        <translation>为每个元素重新计算 elem。</translation>
    </message>
    <message>
        <source>Computes each element from its index.</source>
        <translation>由下标算出每个元素。</translation>
    </message>
    <message>
        <source>The numbers from start up to, but without, end.</source>
        <translation>从 start 到 end 的数，不含 end。</translation>
    </message>
    <message>
        <source>The first len of start, f(start), f(f(start)) and so on.</source>
        <translation>start、f(start)、f(f(start))……的前 len 个。</translation>
    </message>
    <message>
        <source>The elements that f gives, each with the next state, until it gives None.</source>
        <translation>f 给出的元素（连同下一个状态），直到它给出 None。</translation>
    </message>
    <message>
        <source>The elements of all the parts.</source>
        <translation>所有部分的元素。</translation>
    </message>
    <message>
        <source>head, then a tail that is computed when it is needed.</source>
        <translation>head，后接按需计算的尾部。</translation>
    </message>
    <message>
        <source>An array of zeros or nulls, with these dimensions.</source>
        <translation>具有这些维度、全为零或 null 的数组。</translation>
    </message>
    <message>
        <source>An array with no elements.</source>
        <translation>没有元素的数组。</translation>
    </message>
    <message>
        <source>A copy, cut or padded to newLength.</source>
        <translation>截断或补齐到 newLength 的副本。</translation>
    </message>
    <message>
        <source>The array&apos;s elements as a Seq.</source>
        <translation>把数组的元素作为 Seq。</translation>
    </message>
    <message>
        <source>Makes builders of arrays.</source>
        <translation>创建数组构建器。</translation>
    </message>
    <message>
        <source>Java&apos;s helpers for arrays.</source>
        <translation>Java 的数组工具。</translation>
    </message>
    <message>
        <source>A Java list of the given elements.</source>
        <translation>由给定元素组成的 Java 列表。</translation>
    </message>
    <message>
        <source>The elements as text, such as [1, 2].</source>
        <translation>元素的文本形式，如 [1, 2]。</translation>
    </message>
    <message>
        <source>The elements of nested arrays as text.</source>
        <translation>嵌套数组元素的文本形式。</translation>
    </message>
    <message>
        <source>Whether both have equal elements.</source>
        <translation>两者的元素是否相等。</translation>
    </message>
    <message>
        <source>Whether nested arrays have equal elements.</source>
        <translation>嵌套数组的元素是否相等。</translation>
    </message>
    <message>
        <source>A hash of the elements.</source>
        <translation>元素的哈希值。</translation>
    </message>
    <message>
        <source>The index of key in a sorted array; negative if it is absent.</source>
        <translation>key 在有序数组中的下标；不存在则为负数。</translation>
    </message>
    <message>
        <source>Sets every element to value.</source>
        <translation>把每个元素设为 value。</translation>
    </message>
    <message>
        <source>A copy of a part.</source>
        <translation>一部分的副本。</translation>
    </message>
    <message>
        <source>Java&apos;s helpers for collections.</source>
        <translation>Java 的集合工具。</translation>
    </message>
    <message>
        <source>Sorts the list in place.</source>
        <translation>对列表原地排序。</translation>
    </message>
    <message>
        <source>The index of key in a sorted list; negative if it is absent.</source>
        <translation>key 在有序列表中的下标；不存在则为负数。</translation>
    </message>
    <message>
        <source>A list with no elements.</source>
        <translation>没有元素的列表。</translation>
    </message>
    <message>
        <source>A list of one element.</source>
        <translation>只有一个元素的列表。</translation>
    </message>
    <message>
        <source>A list that has e n times.</source>
        <translation>由 n 个 e 组成的列表。</translation>
    </message>
    <message>
        <source>How many elements equal o.</source>
        <translation>等于 o 的元素个数。</translation>
    </message>
    <message>
        <source>Exchanges two elements.</source>
        <translation>交换两个元素。</translation>
    </message>
    <message>
        <source>Adds the given elements to c.</source>
        <translation>把给定元素添加到 c。</translation>
    </message>
    <message>
        <source>Reverses the list in place.</source>
        <translation>原地反转列表。</translation>
    </message>
    <message>
        <source>The natural order, reversed.</source>
        <translation>自然顺序的逆序。</translation>
    </message>
    <message>
        <source>Makes ranges.</source>
        <translation>创建区间。</translation>
    </message>
    <message>
        <source>The range from start up to, but without, end.</source>
        <translation>从 start 到 end 的区间，不含 end。</translation>
    </message>
    <message>
        <source>The range from start up to and including end.</source>
        <translation>从 start 到 end 的区间，包含 end。</translation>
    </message>
    <message>
        <source>Any of Java&apos;s lists, queues and sets.</source>
        <translation>Java 的任意列表、队列或集合。</translation>
    </message>
    <message>
        <source>Whether some element equals o.</source>
        <translation>是否有元素等于 o。</translation>
    </message>
    <message>
        <source>Whether it has every element of c.</source>
        <translation>是否包含 c 的所有元素。</translation>
    </message>
    <message>
        <source>Adds e, and says whether that changed anything.</source>
        <translation>添加 e，并给出是否有变化。</translation>
    </message>
    <message>
        <source>Adds every element of c.</source>
        <translation>添加 c 的所有元素。</translation>
    </message>
    <message>
        <source>Removes an element that equals o.</source>
        <translation>删除一个等于 o 的元素。</translation>
    </message>
    <message>
        <source>Removes the elements that c has.</source>
        <translation>删除 c 中有的元素。</translation>
    </message>
    <message>
        <source>Keeps only the elements that c has.</source>
        <translation>只保留 c 中有的元素。</translation>
    </message>
    <message>
        <source>Removes the elements that pass p.</source>
        <translation>删除满足 p 的元素。</translation>
    </message>
    <message>
        <source>The elements as an array.</source>
        <translation>把元素转为数组。</translation>
    </message>
    <message>
        <source>The elements as an array like a.</source>
        <translation>把元素转为与 a 同类的数组。</translation>
    </message>
    <message>
        <source>Java&apos;s list.</source>
        <translation>Java 的列表。</translation>
    </message>
    <message>
        <source>The element at index.</source>
        <translation>index 处的元素。</translation>
    </message>
    <message>
        <source>Replaces the element at index, and gives the old one.</source>
        <translation>替换 index 处的元素，并给出原来的。</translation>
    </message>
    <message>
        <source>Inserts e at index.</source>
        <translation>在 index 处插入 e。</translation>
    </message>
    <message>
        <source>The index of the first element equal to o, or -1.</source>
        <translation>第一个等于 o 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>The index of the last element equal to o, or -1.</source>
        <translation>最后一个等于 o 的元素的下标，没有则为 -1。</translation>
    </message>
    <message>
        <source>Sorts this very list.</source>
        <translation>对此列表原地排序。</translation>
    </message>
    <message>
        <source>Java&apos;s set.</source>
        <translation>Java 的集合。</translation>
    </message>
    <message>
        <source>Java&apos;s array that grows.</source>
        <translation>Java 的可增长数组。</translation>
    </message>
    <message>
        <source>A collection of the elements of c.</source>
        <translation>由 c 的元素组成的集合。</translation>
    </message>
    <message>
        <source>An empty list.</source>
        <translation>空列表。</translation>
    </message>
    <message>
        <source>Java&apos;s linked list.</source>
        <translation>Java 的链表。</translation>
    </message>
    <message>
        <source>Java&apos;s set in hash order.</source>
        <translation>Java 按哈希顺序排列的集合。</translation>
    </message>
    <message>
        <source>Java&apos;s set in insertion order.</source>
        <translation>Java 按插入顺序排列的集合。</translation>
    </message>
    <message>
        <source>Java&apos;s sorted set.</source>
        <translation>Java 的有序集合。</translation>
    </message>
    <message>
        <source>An empty set in the order of c.</source>
        <translation>按 c 排序的空集合。</translation>
    </message>
    <message>
        <source>Takes out the first element; null if there is none.</source>
        <translation>取出第一个元素；没有则为 null。</translation>
    </message>
    <message>
        <source>Takes out the last element; null if there is none.</source>
        <translation>取出最后一个元素；没有则为 null。</translation>
    </message>
    <message>
        <source>Java&apos;s queue that gives its least element first.</source>
        <translation>Java 最小元素先出的队列。</translation>
    </message>
    <message>
        <source>An empty queue.</source>
        <translation>空队列。</translation>
    </message>
    <message>
        <source>An empty queue in the order of c.</source>
        <translation>按 c 排序的空队列。</translation>
    </message>
    <message>
        <source>Java&apos;s queue.</source>
        <translation>Java 的队列。</translation>
    </message>
    <message>
        <source>Adds e.</source>
        <translation>添加 e。</translation>
    </message>
    <message>
        <source>The first element, or null.</source>
        <translation>第一个元素，或 null。</translation>
    </message>
    <message>
        <source>Java&apos;s queue with two ends.</source>
        <translation>Java 的双端队列。</translation>
    </message>
    <message>
        <source>Adds e in front.</source>
        <translation>把 e 添加到开头。</translation>
    </message>
    <message>
        <source>Adds e at the end.</source>
        <translation>把 e 添加到末尾。</translation>
    </message>
    <message>
        <source>The last element.</source>
        <translation>最后一个元素。</translation>
    </message>
    <message>
        <source>The last element, or null.</source>
        <translation>最后一个元素，或 null。</translation>
    </message>
    <message>
        <source>Makes Java lists.</source>
        <translation>创建 Java 列表。</translation>
    </message>
    <message>
        <source>A list of the given elements.</source>
        <translation>由给定元素组成的列表。</translation>
    </message>
    <message>
        <source>Java&apos;s map.</source>
        <translation>Java 的 Map。</translation>
    </message>
    <message>
        <source>The number of entries.</source>
        <translation>条目个数。</translation>
    </message>
    <message>
        <source>Whether there is no entry.</source>
        <translation>是否没有条目。</translation>
    </message>
    <message>
        <source>The value of key, or null.</source>
        <translation>key 的值，或 null。</translation>
    </message>
    <message>
        <source>Whether some key has this value.</source>
        <translation>是否有键对应此值。</translation>
    </message>
    <message>
        <source>Sets the value of key, and gives the one it had, or null.</source>
        <translation>设置 key 的值，并给出原来的值或 null。</translation>
    </message>
    <message>
        <source>Sets the value of key if it has none.</source>
        <translation>key 没有值时才设置。</translation>
    </message>
    <message>
        <source>Sets the value of key if it has one.</source>
        <translation>key 已有值时才设置。</translation>
    </message>
    <message>
        <source>Adds every entry of m.</source>
        <translation>添加 m 的所有条目。</translation>
    </message>
    <message>
        <source>Removes key, and gives the value it had, or null.</source>
        <translation>删除 key，并给出原来的值或 null。</translation>
    </message>
    <message>
        <source>Stores value, or what f makes of the old value and this one.</source>
        <translation>存入 value，或 f 合并新旧两个值的结果。</translation>
    </message>
    <message>
        <source>Stores what f makes of the key and its old value.</source>
        <translation>存入 f 由键和旧值算出的结果。</translation>
    </message>
    <message>
        <source>The value of key; if it is missing, what f gives is stored first.</source>
        <translation>key 的值；缺失则先存入 f 的结果。</translation>
    </message>
    <message>
        <source>Removes every entry.</source>
        <translation>删除所有条目。</translation>
    </message>
    <message>
        <source>A new map with the same entries.</source>
        <translation>条目相同的新 Map。</translation>
    </message>
    <message>
        <source>The entries.</source>
        <translation>所有条目。</translation>
    </message>
    <message>
        <source>Import its members for asScala and asJava.</source>
        <translation>导入其成员以使用 asScala 和 asJava。</translation>
    </message>
    <message>
        <source>The older spelling of asScala.</source>
        <translation>asScala 的旧写法。</translation>
    </message>
    <message>
        <source>The older spelling of asJava.</source>
        <translation>asJava 的旧写法。</translation>
    </message>
    <message>
        <source>A key and its value in a Java map.</source>
        <translation>Java Map 中的一个键及其值。</translation>
    </message>
    <message>
        <source>The key.</source>
        <translation>键。</translation>
    </message>
    <message>
        <source>The value.</source>
        <translation>值。</translation>
    </message>
    <message>
        <source>Replaces the value in the map, and gives the old one.</source>
        <translation>替换 Map 中的值，并给出原来的。</translation>
    </message>
    <message>
        <source>Java&apos;s map in hash order.</source>
        <translation>Java 按哈希顺序排列的 Map。</translation>
    </message>
    <message>
        <source>An empty map.</source>
        <translation>空 Map。</translation>
    </message>
    <message>
        <source>A map of the entries of m.</source>
        <translation>由 m 的条目组成的 Map。</translation>
    </message>
    <message>
        <source>Java&apos;s map in insertion order.</source>
        <translation>Java 按插入顺序排列的 Map。</translation>
    </message>
    <message>
        <source>Java&apos;s map sorted by key.</source>
        <translation>Java 按键排序的 Map。</translation>
    </message>
    <message>
        <source>The entry of the least key, or null.</source>
        <translation>最小键的条目，或 null。</translation>
    </message>
    <message>
        <source>The entry of the greatest key, or null.</source>
        <translation>最大键的条目，或 null。</translation>
    </message>
    <message>
        <source>The settings of a Spark program.</source>
        <translation>Spark 程序的配置。</translation>
    </message>
    <message>
        <source>No settings yet.</source>
        <translation>尚无任何配置。</translation>
    </message>
    <message>
        <source>Where to run; local[N] has N cores.</source>
        <translation>在哪里运行；local[N] 有 N 个核。</translation>
    </message>
    <message>
        <source>Names the program.</source>
        <translation>给程序命名。</translation>
    </message>
    <message>
        <source>Sets one setting. Only spark.master and spark.default.parallelism change results.</source>
        <translation>设置一项配置。只有 spark.master 和 spark.default.parallelism 会影响结果。</translation>
    </message>
    <message>
        <source>Sets one setting unless it is set.</source>
        <translation>尚未设置时才设置一项配置。</translation>
    </message>
    <message>
        <source>Sets many settings.</source>
        <translation>设置多项配置。</translation>
    </message>
    <message>
        <source>Has no effect here.</source>
        <translation>在这里没有作用。</translation>
    </message>
    <message>
        <source>Chooses the Kryo serializer.</source>
        <translation>选用 Kryo 序列化器。</translation>
    </message>
    <message>
        <source>Removes one setting.</source>
        <translation>删除一项配置。</translation>
    </message>
    <message>
        <source>Every setting.</source>
        <translation>所有配置。</translation>
    </message>
    <message>
        <source>A setting, if it is set.</source>
        <translation>某项配置（如果已设置）。</translation>
    </message>
    <message>
        <source>A setting.</source>
        <translation>某项配置。</translation>
    </message>
    <message>
        <source>A setting, or the default.</source>
        <translation>某项配置，或默认值。</translation>
    </message>
    <message>
        <source>Whether a setting is set.</source>
        <translation>某项配置是否已设置。</translation>
    </message>
    <message>
        <source>Every setting, one a line.</source>
        <translation>所有配置，每行一项。</translation>
    </message>
    <message>
        <source>The driver&apos;s connection to Spark, which makes RDDs.</source>
        <translation>Driver 与 Spark 的连接，用来创建 RDD。</translation>
    </message>
    <message>
        <source>Starts Spark.</source>
        <translation>启动 Spark。</translation>
    </message>
    <message>
        <source>An RDD of a local collection, cut into consecutive slices.</source>
        <translation>由本地集合创建 RDD，切成连续的若干片。</translation>
    </message>
    <message>
        <source>The same as parallelize.</source>
        <translation>同 parallelize。</translation>
    </message>
    <message>
        <source>An RDD of the numbers from start up to, not including, end.</source>
        <translation>从 start 到 end（不含）的数构成的 RDD。</translation>
    </message>
    <message>
        <source>An RDD with no partitions.</source>
        <translation>没有分区的 RDD。</translation>
    </message>
    <message>
        <source>An RDD of the lines of a file, folder, glob or comma-separated list of them.</source>
        <translation>文件、目录、通配路径或其逗号列表中各行构成的 RDD。</translation>
    </message>
    <message>
        <source>An RDD of (path, content), one record for each file.</source>
        <translation>(路径, 内容) 构成的 RDD，每个文件一条记录。</translation>
    </message>
    <message>
        <source>The records of all the RDDs, with nothing shuffled.</source>
        <translation>所有这些 RDD 的记录，不发生 Shuffle。</translation>
    </message>
    <message>
        <source>How many slices parallelize makes unless told.</source>
        <translation>parallelize 默认切成几片。</translation>
    </message>
    <message>
        <source>How many partitions textFile aims at unless told.</source>
        <translation>textFile 默认的目标分区数。</translation>
    </message>
    <message>
        <source>The RDDs that are marked for caching, by id.</source>
        <translation>已标记为缓存的 RDD，按 id 索引。</translation>
    </message>
    <message>
        <source>Allows checkpoint. Nothing is written there.</source>
        <translation>允许使用 checkpoint。不会真的写入该目录。</translation>
    </message>
    <message>
        <source>What setCheckpointDir set.</source>
        <translation>setCheckpointDir 设置的目录。</translation>
    </message>
    <message>
        <source>A copy of the settings.</source>
        <translation>配置的副本。</translation>
    </message>
    <message>
        <source>Where this runs, such as local[4].</source>
        <translation>运行位置，如 local[4]。</translation>
    </message>
    <message>
        <source>The program&apos;s name.</source>
        <translation>程序的名字。</translation>
    </message>
    <message>
        <source>The id of this run.</source>
        <translation>本次运行的 id。</translation>
    </message>
    <message>
        <source>When the run started, in milliseconds.</source>
        <translation>运行开始的时间，单位毫秒。</translation>
    </message>
    <message>
        <source>The version of Spark that rddlab agrees with.</source>
        <translation>rddlab 所对齐的 Spark 版本。</translation>
    </message>
    <message>
        <source>Whether the master is local.</source>
        <translation>master 是否为 local。</translation>
    </message>
    <message>
        <source>None: the window takes the place of Spark&apos;s web page.</source>
        <translation>None：本窗口取代了 Spark 的 Web 页面。</translation>
    </message>
    <message>
        <source>Whether stop has been called.</source>
        <translation>是否已调用 stop。</translation>
    </message>
    <message>
        <source>Ends Spark. Its RDDs cannot be computed after this.</source>
        <translation>结束 Spark。此后它的 RDD 无法再计算。</translation>
    </message>
    <message>
        <source>Shares a read-only value with all tasks.</source>
        <translation>广播变量：与所有任务共享一个只读值。</translation>
    </message>
    <message>
        <source>The accumulator of Spark 1 and 2, for numbers.</source>
        <translation>Spark 1 和 2 的累加器，用于数值。</translation>
    </message>
    <message>
        <source>Makes an accumulator usable in tasks.</source>
        <translation>注册累加器，使其可在任务中使用。</translation>
    </message>
    <message>
        <source>A counter that tasks add to and the driver reads.</source>
        <translation>任务累加、Driver 读取的计数器。</translation>
    </message>
    <message>
        <source>A sum that tasks add to and the driver reads.</source>
        <translation>任务累加、Driver 读取的和。</translation>
    </message>
    <message>
        <source>A list that tasks add to and the driver reads.</source>
        <translation>任务添加、Driver 读取的列表。</translation>
    </message>
    <message>
        <source>Finds or starts the SparkContext.</source>
        <translation>查找或启动 SparkContext。</translation>
    </message>
    <message>
        <source>The running SparkContext, or a new one.</source>
        <translation>正在运行的 SparkContext，或新建一个。</translation>
    </message>
    <message>
        <source>None: a script is in no jar.</source>
        <translation>None：脚本不在任何 jar 中。</translation>
    </message>
    <message>
        <source>The entry point of Spark 2 and later; RDDs come from its sparkContext.</source>
        <translation>Spark 2 起的程序入口；RDD 来自它的 sparkContext。</translation>
    </message>
    <message>
        <source>The SparkContext.</source>
        <translation>SparkContext。</translation>
    </message>
    <message>
        <source>For DataFrames; importing it does nothing here.</source>
        <translation>供 DataFrame 使用；在这里导入它没有作用。</translation>
    </message>
    <message>
        <source>Runs the block and prints how long it took.</source>
        <translation>运行代码块并打印耗时。</translation>
    </message>
    <message>
        <source>Ends Spark.</source>
        <translation>结束 Spark。</translation>
    </message>
    <message>
        <source>Makes a SparkSession.</source>
        <translation>创建 SparkSession。</translation>
    </message>
    <message>
        <source>Starts the settings of a session.</source>
        <translation>开始配置会话。</translation>
    </message>
    <message>
        <source>The settings of a SparkSession.</source>
        <translation>SparkSession 的配置。</translation>
    </message>
    <message>
        <source>Sets one setting.</source>
        <translation>设置一项配置。</translation>
    </message>
    <message>
        <source>Takes every setting of a SparkConf.</source>
        <translation>采用 SparkConf 的所有配置。</translation>
    </message>
    <message>
        <source>The running session, or a new one.</source>
        <translation>正在运行的会话，或新建一个。</translation>
    </message>
    <message>
        <source>Tells a function about the task that runs it.</source>
        <translation>告诉函数正在运行它的任务的信息。</translation>
    </message>
    <message>
        <source>The partition that this task computes.</source>
        <translation>此任务计算的分区。</translation>
    </message>
    <message>
        <source>The stage that this task belongs to.</source>
        <translation>此任务所属的阶段。</translation>
    </message>
    <message>
        <source>The task&apos;s number in the whole program.</source>
        <translation>此任务在整个程序中的编号。</translation>
    </message>
    <message>
        <source>0, since a local task is not tried again.</source>
        <translation>0，因为本地任务不会重试。</translation>
    </message>
    <message>
        <source>Finds the running task.</source>
        <translation>查找正在运行的任务。</translation>
    </message>
    <message>
        <source>The running task; null on the driver.</source>
        <translation>正在运行的任务；在 Driver 上为 null。</translation>
    </message>
    <message>
        <source>The partition that the running task computes; 0 on the driver.</source>
        <translation>正在运行的任务所计算的分区；在 Driver 上为 0。</translation>
    </message>
    <message>
        <source>A recipe for a collection that is cut into partitions.</source>
        <translation>一份计算方案，描述一个切成若干分区的集合。</translation>
    </message>
    <message>
        <source>Only Spark&apos;s own operators make RDDs here.</source>
        <translation>在这里只有 Spark 自带的算子能创建 RDD。</translation>
    </message>
    <message>
        <source>Its number; every RDD gets the next one.</source>
        <translation>它的编号；每个 RDD 依次取下一个。</translation>
    </message>
    <message>
        <source>What setName set, or null.</source>
        <translation>setName 设置的名字，或 null。</translation>
    </message>
    <message>
        <source>Names it, for toDebugString.</source>
        <translation>给它命名，显示在 toDebugString 中。</translation>
    </message>
    <message>
        <source>How many partitions it has.</source>
        <translation>它有几个分区。</translation>
    </message>
    <message>
        <source>One entry for each partition, with no data in it.</source>
        <translation>每个分区一项，其中没有数据。</translation>
    </message>
    <message>
        <source>How its keys are placed, if that is known.</source>
        <translation>它的分区器，即键如何分布（如果已知）。</translation>
    </message>
    <message>
        <source>Its links to the RDDs that it is computed from.</source>
        <translation>它对父 RDD 的依赖。</translation>
    </message>
    <message>
        <source>Its lineage as text; each indent is a shuffle.</source>
        <translation>以文本表示的血缘；每次缩进是一次 Shuffle。</translation>
    </message>
    <message>
        <source>The SparkContext that made it.</source>
        <translation>创建它的 SparkContext。</translation>
    </message>
    <message>
        <source>Keeps each partition in memory once an action has computed it.</source>
        <translation>行动算子算出每个分区后，把它留在内存中。</translation>
    </message>
    <message>
        <source>The same as cache.</source>
        <translation>同 cache。</translation>
    </message>
    <message>
        <source>Keeps each partition, at this level, once an action has computed it.</source>
        <translation>行动算子算出每个分区后，按此级别保存。</translation>
    </message>
    <message>
        <source>Forgets the kept partitions.</source>
        <translation>丢弃已保存的分区。</translation>
    </message>
    <message>
        <source>How it is kept.</source>
        <translation>它的存储级别。</translation>
    </message>
    <message>
        <source>After the next action, a job of its own saves it and cuts its lineage.</source>
        <translation>在下一个行动算子之后，用单独的作业保存它并切断血缘。</translation>
    </message>
    <message>
        <source>Caches it, and cuts its lineage after the next action.</source>
        <translation>缓存它，并在下一个行动算子之后切断血缘。</translation>
    </message>
    <message>
        <source>Whether its lineage has been cut.</source>
        <translation>它的血缘是否已被切断。</translation>
    </message>
    <message>
        <source>Where Spark would have saved it.</source>
        <translation>Spark 会把它保存到的位置。</translation>
    </message>
    <message>
        <source>Turns each record into one other. The partitioner is forgotten, since keys may change.</source>
        <translation>把每条记录变成另一条。键可能改变，所以分区器会丢失。</translation>
    </message>
    <message>
        <source>Keeps the records that pass. The partitioner is kept.</source>
        <translation>保留满足条件的记录。分区器得以保留。</translation>
    </message>
    <message>
        <source>Turns each record into any number of others.</source>
        <translation>把每条记录变成任意多条。</translation>
    </message>
    <message>
        <source>Keeps the records that a case matches, and maps them. Not an action.</source>
        <translation>保留与 case 匹配的记录并映射。这不是行动算子。</translation>
    </message>
    <message>
        <source>Turns each partition&apos;s iterator into another.</source>
        <translation>把每个分区的迭代器变成另一个迭代器。</translation>
    </message>
    <message>
        <source>As mapPartitions, and also passes the partition&apos;s number.</source>
        <translation>同 mapPartitions，并传入分区编号。</translation>
    </message>
    <message>
        <source>Turns each partition into one Array.</source>
        <translation>把每个分区变成一个 Array。</translation>
    </message>
    <message>
        <source>Pairs each record with a key computed from it.</source>
        <translation>把每条记录与由它算出的键配对。</translation>
    </message>
    <message>
        <source>Numbers the records in order. Runs a job first, to count the partitions.</source>
        <translation>按顺序给记录编号。会先运行一个作业统计各分区的大小。</translation>
    </message>
    <message>
        <source>Gives each record a number of its own, with gaps but without a job.</source>
        <translation>给每条记录一个唯一编号，不连续，但无需作业。</translation>
    </message>
    <message>
        <source>Keeps each record with this probability.</source>
        <translation>以此概率保留每条记录。</translation>
    </message>
    <message>
        <source>Deals the records among several RDDs, by weight.</source>
        <translation>按权重把记录分给多个 RDD。</translation>
    </message>
    <message>
        <source>The partitions of both, one after the other. Duplicates stay and nothing is shuffled.</source>
        <translation>把两者的分区前后相接。不去重，也不发生 Shuffle。</translation>
    </message>
    <message>
        <source>The same as union.</source>
        <translation>同 union。</translation>
    </message>
    <message>
        <source>Every record paired with every record of the other.</source>
        <translation>笛卡尔积：每条记录与另一方的每条记录配对。</translation>
    </message>
    <message>
        <source>Pairs records by position. Both need the same partition sizes.</source>
        <translation>按位置配对。两边各分区的大小必须相同。</translation>
    </message>
    <message>
        <source>Gives a function the same-numbered partition of each RDD.</source>
        <translation>把各 RDD 中编号相同的分区交给一个函数。</translation>
    </message>
    <message>
        <source>Removes duplicates, by a reduceByKey on the records.</source>
        <translation>去重，通过对记录做 reduceByKey 实现。</translation>
    </message>
    <message>
        <source>Deals the records evenly into this many partitions, by a shuffle.</source>
        <translation>通过 Shuffle 把记录均匀分到这么多分区。</translation>
    </message>
    <message>
        <source>Merges neighbouring partitions into fewer, without a shuffle unless asked.</source>
        <translation>把相邻分区合并成更少的分区，除非要求，否则不 Shuffle。</translation>
    </message>
    <message>
        <source>Sorts by a key. Runs a job first, to sample the keys.</source>
        <translation>按键排序。会先运行一个作业对键抽样。</translation>
    </message>
    <message>
        <source>Gathers the records by a key computed from each. Shuffles them all.</source>
        <translation>按由记录算出的键分组。所有记录都要 Shuffle。</translation>
    </message>
    <message>
        <source>The records that are not in the other RDD. Duplicates stay.</source>
        <translation>不在另一个 RDD 中的记录。不去重。</translation>
    </message>
    <message>
        <source>Action: brings every record to the driver, in partition order.</source>
        <translation>行动算子：按分区顺序把所有记录取回 Driver。</translation>
    </message>
    <message>
        <source>Action: how many records there are.</source>
        <translation>行动算子：记录的条数。</translation>
    </message>
    <message>
        <source>Action: the first records, computing only as many partitions as it needs.</source>
        <translation>行动算子：前几条记录，只计算需要的分区。</translation>
    </message>
    <message>
        <source>Action: the first record.</source>
        <translation>行动算子：第一条记录。</translation>
    </message>
    <message>
        <source>Action: whether there is no record.</source>
        <translation>行动算子：是否没有记录。</translation>
    </message>
    <message>
        <source>Action: runs a function on each record, in the tasks and not on the driver.</source>
        <translation>行动算子：对每条记录运行函数，在任务中而不是在 Driver 上执行。</translation>
    </message>
    <message>
        <source>Action: runs a function on each partition&apos;s iterator.</source>
        <translation>行动算子：对每个分区的迭代器运行函数。</translation>
    </message>
    <message>
        <source>Action: merges the records of each partition, then the partitions&apos; results.</source>
        <translation>行动算子：先合并各分区内的记录，再合并各分区的结果。</translation>
    </message>
    <message>
        <source>Action: as reduce, but the zero starts each partition, and the driver&apos;s total too.</source>
        <translation>行动算子：同 reduce，但初始值在每个分区和 Driver 汇总时各用一次。</translation>
    </message>
    <message>
        <source>Action: as fold, with a result of another type than the records.</source>
        <translation>行动算子：同 fold，但结果类型可以与记录不同。</translation>
    </message>
    <message>
        <source>Action: as reduce, but many partitions&apos; results are merged by shuffles first.</source>
        <translation>行动算子：同 reduce，但分区很多时先通过 Shuffle 合并结果。</translation>
    </message>
    <message>
        <source>Action: as aggregate, but many partitions&apos; results are merged by shuffles first.</source>
        <translation>行动算子：同 aggregate，但分区很多时先通过 Shuffle 合并结果。</translation>
    </message>
    <message>
        <source>Action: the largest record.</source>
        <translation>行动算子：最大的记录。</translation>
    </message>
    <message>
        <source>Action: the smallest record.</source>
        <translation>行动算子：最小的记录。</translation>
    </message>
    <message>
        <source>Action: the smallest records, in order, without a shuffle.</source>
        <translation>行动算子：最小的几条记录，有序，不发生 Shuffle。</translation>
    </message>
    <message>
        <source>Action: the largest records, largest first, without a shuffle.</source>
        <translation>行动算子：最大的几条记录，从大到小，不发生 Shuffle。</translation>
    </message>
    <message>
        <source>Action: this many records, chosen at random.</source>
        <translation>行动算子：随机抽取这么多条记录。</translation>
    </message>
    <message>
        <source>Brings the records to the driver one partition at a time, with a job for each.</source>
        <translation>每次把一个分区取回 Driver，每个分区一个作业。</translation>
    </message>
    <message>
        <source>Action: writes a new folder with one file for each partition.</source>
        <translation>行动算子：写出一个新目录，每个分区一个文件。</translation>
    </message>
    <message>
        <source>Action: how often each record occurs.</source>
        <translation>行动算子：每条记录出现的次数。</translation>
    </message>
    <message>
        <source>The records that are in both, each once. Built on cogroup.</source>
        <translation>两边都有的记录，各一条。基于 cogroup 实现。</translation>
    </message>
    <message>
        <source>Action: the sum of the numbers, as a Double.</source>
        <translation>行动算子：各数之和，类型为 Double。</translation>
    </message>
    <message>
        <source>Action: the count, mean, spread and range of the numbers, in one pass.</source>
        <translation>行动算子：一次遍历得到个数、均值、离散程度和范围。</translation>
    </message>
    <message>
        <source>Action: the edges of equally wide buckets, and how many numbers are in each.</source>
        <translation>行动算子：等宽区间的边界，以及各区间内的个数。</translation>
    </message>
    <message>
        <source>Action: how many numbers lie between each two edges.</source>
        <translation>行动算子：每两个相邻边界之间的个数。</translation>
    </message>
    <message>
        <source>The average.</source>
        <translation>平均值。</translation>
    </message>
    <message>
        <source>The variance of the numbers as a whole population.</source>
        <translation>总体方差。</translation>
    </message>
    <message>
        <source>The standard deviation of the numbers as a whole population.</source>
        <translation>总体标准差。</translation>
    </message>
    <message>
        <source>The variance, estimated from the numbers as a sample.</source>
        <translation>样本方差。</translation>
    </message>
    <message>
        <source>The standard deviation, estimated from the numbers as a sample.</source>
        <translation>样本标准差。</translation>
    </message>
    <message>
        <source>A kind of RDD.</source>
        <translation>一种 RDD。</translation>
    </message>
    <message>
        <source>Stands for one partition.</source>
        <translation>代表一个分区。</translation>
    </message>
    <message>
        <source>Its number.</source>
        <translation>它的编号。</translation>
    </message>
    <message>
        <source>A link from an RDD to a parent.</source>
        <translation>RDD 对父 RDD 的依赖。</translation>
    </message>
    <message>
        <source>The parent.</source>
        <translation>父 RDD。</translation>
    </message>
    <message>
        <source>Each partition reads known partitions of the parent, with no shuffle.</source>
        <translation>窄依赖：每个分区读取父 RDD 中确定的分区，没有 Shuffle。</translation>
    </message>
    <message>
        <source>Each partition reads the parent&apos;s of the same number.</source>
        <translation>每个分区读取父 RDD 中编号相同的分区。</translation>
    </message>
    <message>
        <source>A run of partitions reads the parent&apos;s, as in a union.</source>
        <translation>一段连续的分区读取父 RDD 的分区，如 union。</translation>
    </message>
    <message>
        <source>Only some of the parent&apos;s partitions are read.</source>
        <translation>只读取父 RDD 的部分分区。</translation>
    </message>
    <message>
        <source>Each partition fetches from all of the parent&apos;s.</source>
        <translation>宽依赖：每个分区从父 RDD 的所有分区拉取数据。</translation>
    </message>
    <message>
        <source>Says which partition each key belongs to.</source>
        <translation>分区器：决定每个键属于哪个分区。</translation>
    </message>
    <message>
        <source>How many partitions there are.</source>
        <translation>分区个数。</translation>
    </message>
    <message>
        <source>The partition of a key.</source>
        <translation>某个键的分区。</translation>
    </message>
    <message>
        <source>Chooses partitioners.</source>
        <translation>选择分区器。</translation>
    </message>
    <message>
        <source>What a join of these RDDs would use.</source>
        <translation>对这些 RDD 做 join 时会使用的分区器。</translation>
    </message>
    <message>
        <source>Places a key by its hashCode, modulo the number of partitions.</source>
        <translation>按键的 hashCode 对分区数取模来分区。</translation>
    </message>
    <message>
        <source>With this many partitions.</source>
        <translation>使用这么多分区。</translation>
    </message>
    <message>
        <source>Places keys in sorted ranges of about equal size.</source>
        <translation>把键分到大小相近的有序范围中。</translation>
    </message>
    <message>
        <source>Runs a job to sample the keys.</source>
        <translation>运行一个作业对键抽样。</translation>
    </message>
    <message>
        <source>Where a persisted RDD is kept.</source>
        <translation>持久化的 RDD 保存在哪里。</translation>
    </message>
    <message>
        <source>Whether it may go to disk.</source>
        <translation>是否可以写入磁盘。</translation>
    </message>
    <message>
        <source>Whether it is kept in memory.</source>
        <translation>是否保存在内存中。</translation>
    </message>
    <message>
        <source>Whether it is kept outside the JVM&apos;s heap.</source>
        <translation>是否保存在 JVM 堆外。</translation>
    </message>
    <message>
        <source>Whether it is kept as objects rather than bytes.</source>
        <translation>是否以对象而不是字节的形式保存。</translation>
    </message>
    <message>
        <source>How many copies are kept.</source>
        <translation>保存几份副本。</translation>
    </message>
    <message>
        <source>Whether anything is kept.</source>
        <translation>是否保存了任何内容。</translation>
    </message>
    <message>
        <source>The level in words.</source>
        <translation>存储级别的文字说明。</translation>
    </message>
    <message>
        <source>The storage levels.</source>
        <translation>各种存储级别。</translation>
    </message>
    <message>
        <source>A level of your own.</source>
        <translation>自定义的存储级别。</translation>
    </message>
    <message>
        <source>The level of this name.</source>
        <translation>此名字对应的存储级别。</translation>
    </message>
    <message>
        <source>A storage level.</source>
        <translation>一种存储级别。</translation>
    </message>
    <message>
        <source>an RDD of pairs</source>
        <translation>键值对 RDD</translation>
    </message>
    <message>
        <source>Merges the values of each key, first within each partition and then after the shuffle.</source>
        <translation>合并每个键的值：先在分区内合并，shuffle 之后再合并。</translation>
    </message>
    <message>
        <source>As reduceByKey; the zero starts each key in each partition.</source>
        <translation>同 reduceByKey；每个分区内的每个键都从初始值开始。</translation>
    </message>
    <message>
        <source>As foldByKey, with a result of another type than the values.</source>
        <translation>同 foldByKey，但结果类型可以与值不同。</translation>
    </message>
    <message>
        <source>The general by-key aggregation: start from a key&apos;s first value, add the others, merge across partitions.</source>
        <translation>通用的按键聚合：从键的第一个值开始，加入其余的值，再跨分区合并。</translation>
    </message>
    <message>
        <source>Gathers the values of each key. Every record is shuffled.</source>
        <translation>把每个键的值收集到一起。所有记录都要 Shuffle。</translation>
    </message>
    <message>
        <source>The pairs whose key is not in the other RDD.</source>
        <translation>键不在另一个 RDD 中的键值对。</translation>
    </message>
    <message>
        <source>Moves each pair to its key&apos;s partition, unless it already has this partitioner.</source>
        <translation>把每个键值对移到其键所属的分区，已是此分区器则不动。</translation>
    </message>
    <message>
        <source>Transforms each value. Keys stay put, so the partitioner is kept.</source>
        <translation>变换每个值。键不变，所以分区器得以保留。</translation>
    </message>
    <message>
        <source>Turns each value into any number of others, under the same key. The partitioner is kept.</source>
        <translation>把每个值变成任意多个值，键不变。分区器得以保留。</translation>
    </message>
    <message>
        <source>The key of each pair.</source>
        <translation>每个键值对的键。</translation>
    </message>
    <message>
        <source>The value of each pair.</source>
        <translation>每个键值对的值。</translation>
    </message>
    <message>
        <source>Keeps each pair with its key&apos;s probability.</source>
        <translation>按各键的概率保留键值对。</translation>
    </message>
    <message>
        <source>Keeps exactly its share of each key&apos;s pairs. Runs a job first.</source>
        <translation>精确保留每个键应有比例的键值对。会先运行一个作业。</translation>
    </message>
    <message>
        <source>Sorts by key, across partitions. Runs a job first, to sample the keys.</source>
        <translation>跨分区按键排序。会先运行一个作业对键抽样。</translation>
    </message>
    <message>
        <source>As partitionBy, and sorts each partition by key.</source>
        <translation>同 partitionBy，并在每个分区内按键排序。</translation>
    </message>
    <message>
        <source>The pairs with keys from lower to upper. After a sort, it reads only their partitions.</source>
        <translation>键在 lower 到 upper 之间的键值对。排序之后只读取相关分区。</translation>
    </message>
    <message>
        <source>Action: how many pairs each key has.</source>
        <translation>行动算子：每个键有几个键值对。</translation>
    </message>
    <message>
        <source>Action: the pairs as a Map on the driver; a key&apos;s last value wins.</source>
        <translation>行动算子：在 Driver 上得到 Map；同一个键以最后的值为准。</translation>
    </message>
    <message>
        <source>Action: as reduceByKey, but merged on the driver instead of by a shuffle.</source>
        <translation>行动算子：同 reduceByKey，但在 Driver 上合并而不是通过 Shuffle。</translation>
    </message>
    <message>
        <source>Action: the values of one key. With a partitioner, only its partition is computed.</source>
        <translation>行动算子：某个键的所有值。有分区器时只计算它所在的分区。</translation>
    </message>
    <message>
        <source>For each key on both sides, every left value with every right value.</source>
        <translation>对两边都有的每个键，把每个左值与每个右值配对。</translation>
    </message>
    <message>
        <source>As join, and keeps the left pairs that have no partner, with None.</source>
        <translation>同 join，并保留没有配对的左侧键值对，用 None 补位。</translation>
    </message>
    <message>
        <source>As join, and keeps the right pairs that have no partner, with None.</source>
        <translation>同 join，并保留没有配对的右侧键值对，用 None 补位。</translation>
    </message>
    <message>
        <source>As join, and keeps the pairs of either side that have no partner.</source>
        <translation>同 join，并保留任意一侧没有配对的键值对。</translation>
    </message>
    <message>
        <source>For each key on any side, one group of values from each RDD.</source>
        <translation>对任意一侧出现的每个键，从每个 RDD 各得到一组值。</translation>
    </message>
    <message>
        <source>The same as cogroup.</source>
        <translation>同 cogroup。</translation>
    </message>
    <message>
        <source>The count, mean and spread of some numbers.</source>
        <translation>一组数的个数、均值和离散程度。</translation>
    </message>
    <message>
        <source>Of these numbers.</source>
        <translation>统计这些数。</translation>
    </message>
    <message>
        <source>Adds a number.</source>
        <translation>加入一个数。</translation>
    </message>
    <message>
        <source>Adds the numbers of another.</source>
        <translation>加入另一个统计器的数。</translation>
    </message>
    <message>
        <source>Adds numbers.</source>
        <translation>加入多个数。</translation>
    </message>
    <message>
        <source>A counter of the same numbers.</source>
        <translation>统计同样这些数的副本。</translation>
    </message>
    <message>
        <source>How many numbers there are.</source>
        <translation>数的个数。</translation>
    </message>
    <message>
        <source>Their sum.</source>
        <translation>它们的和。</translation>
    </message>
    <message>
        <source>Makes StatCounters.</source>
        <translation>创建 StatCounter。</translation>
    </message>
    <message>
        <source>A value that is sent once to each executor, not with each task.</source>
        <translation>广播变量：向每个 Executor 只发送一次，而不是随每个任务发送。</translation>
    </message>
    <message>
        <source>The value, which tasks should only read.</source>
        <translation>它的值，任务应当只读不改。</translation>
    </message>
    <message>
        <source>Drops the executors&apos; copies; they are sent again if needed.</source>
        <translation>丢弃各 Executor 上的副本；需要时会重新发送。</translation>
    </message>
    <message>
        <source>Drops it for good.</source>
        <translation>永久销毁。</translation>
    </message>
    <message>
        <source>A value that tasks add to and the driver reads.</source>
        <translation>累加器：任务累加、Driver 读取的值。</translation>
    </message>
    <message>
        <source>Whether nothing has been added.</source>
        <translation>是否还没有累加过。</translation>
    </message>
    <message>
        <source>A copy; each task gets one, reset.</source>
        <translation>一个副本；每个任务得到一个重置后的副本。</translation>
    </message>
    <message>
        <source>Starts again from zero.</source>
        <translation>重置为零。</translation>
    </message>
    <message>
        <source>Adds to it.</source>
        <translation>累加。</translation>
    </message>
    <message>
        <source>Adds a task&apos;s part, on the driver.</source>
        <translation>在 Driver 上并入某个任务的部分。</translation>
    </message>
    <message>
        <source>The total.</source>
        <translation>总计。</translation>
    </message>
    <message>
        <source>An empty copy.</source>
        <translation>空的副本。</translation>
    </message>
    <message>
        <source>Whether the SparkContext knows it.</source>
        <translation>是否已在 SparkContext 注册。</translation>
    </message>
    <message>
        <source>The name that it was registered with.</source>
        <translation>注册时使用的名字。</translation>
    </message>
    <message>
        <source>Sums whole numbers.</source>
        <translation>累加整数。</translation>
    </message>
    <message>
        <source>One that is yet to be registered.</source>
        <translation>尚未注册的累加器。</translation>
    </message>
    <message>
        <source>Adds to this task&apos;s part, which the driver merges in when the task succeeds.</source>
        <translation>累加到本任务的部分，任务成功后由 Driver 并入。</translation>
    </message>
    <message>
        <source>The total. Read it on the driver, after an action.</source>
        <translation>总计。请在行动算子之后于 Driver 上读取。</translation>
    </message>
    <message>
        <source>How often add was called.</source>
        <translation>add 被调用的次数。</translation>
    </message>
    <message>
        <source>An unregistered copy.</source>
        <translation>未注册的副本。</translation>
    </message>
    <message>
        <source>Adds another&apos;s total.</source>
        <translation>加上另一个累加器的总计。</translation>
    </message>
    <message>
        <source>The average of what was added.</source>
        <translation>所加各数的平均值。</translation>
    </message>
    <message>
        <source>Sums Doubles.</source>
        <translation>累加 Double。</translation>
    </message>
    <message>
        <source>Gathers elements in a list.</source>
        <translation>把元素收集到列表中。</translation>
    </message>
    <message>
        <source>The accumulator of Spark 1 and 2.</source>
        <translation>Spark 1 和 2 的累加器。</translation>
    </message>
    <message>
        <source>Sets the total.</source>
        <translation>设置总计。</translation>
    </message>
    <message>
        <source>Writes messages to standard error.</source>
        <translation>把消息写到标准错误。</translation>
    </message>
    <message>
        <source>Writes the message to standard error.</source>
        <translation>把此消息写到标准错误。</translation>
    </message>
    <message>
        <source>Gives loggers.</source>
        <translation>提供日志器。</translation>
    </message>
    <message>
        <source>The logger of a name or class.</source>
        <translation>某个名字或类的日志器。</translation>
    </message>
    <message>
        <source>The logger above all others.</source>
        <translation>根日志器。</translation>
    </message>
    <message>
        <source>How important a log message is.</source>
        <translation>日志消息的重要程度。</translation>
    </message>
    <message>
        <source>The log levels.</source>
        <translation>各个日志级别。</translation>
    </message>
    <message>
        <source>A log level.</source>
        <translation>一个日志级别。</translation>
    </message>
    <message>
        <source>Sets log levels.</source>
        <translation>设置日志级别。</translation>
    </message>
    <message>
        <source>threads and futures</source>
        <translation>线程和 Future</translation>
    </message>
    <message>
        <source>JSON, XML and CSV libraries</source>
        <translation>JSON、XML 和 CSV 库</translation>
    </message>
    <message>
        <source>third-party libraries</source>
        <translation>第三方库</translation>
    </message>
    <message>
        <source>databases</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Java&apos;s file streams</source>
        <translation>Java 的文件流</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>other programs</source>
        <translation>外部程序</translation>
    </message>
    <message>
        <source>Java&apos;s BigInteger</source>
        <translation>Java 的 BigInteger</translation>
    </message>
    <message>
        <source>networking</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Java&apos;s streams</source>
        <translation>Java 的 Stream</translation>
    </message>
    <message>
        <source>Hadoop formats</source>
        <translation>Hadoop 格式</translation>
    </message>
    <message>
        <source>Spark 1&apos;s custom accumulators</source>
        <translation>Spark 1 的自定义累加器</translation>
    </message>
    <message>
        <source>Spark&apos;s developer API</source>
        <translation>Spark 的开发者 API</translation>
    </message>
    <message>
        <source>the Java API</source>
        <translation>Java API</translation>
    </message>
    <message>
        <source>GraphX</source>
        <translation>GraphX</translation>
    </message>
    <message>
        <source>MLlib</source>
        <translation>MLlib</translation>
    </message>
    <message>
        <source>asynchronous actions</source>
        <translation>异步行动算子</translation>
    </message>
    <message>
        <source>approximate counts</source>
        <translation>近似计数</translation>
    </message>
    <message>
        <source>DataFrames and SQL</source>
        <translation>DataFrame 和 SQL</translation>
    </message>
    <message>
        <source>streaming</source>
        <translation>流处理</translation>
    </message>
    <message>
        <source>rarely used collections</source>
        <translation>不常用的集合</translation>
    </message>
    <message>
        <source>An annotation with no effect here.</source>
        <translation>在这里没有作用的注解。</translation>
    </message>
    <message>
        <source>An annotation that gives a field a Java getter, and a var a setter too.</source>
        <translation>为字段生成 Java 风格 getter 的注解；对 var 还会生成 setter。</translation>
    </message>
    <message>
        <source>Runs a block and catches some exceptions: opt, either, withTry.</source>
        <translation>运行代码块并捕获某些异常：opt、either、withTry。</translation>
    </message>
    <message>
        <source>Makes catchers of exceptions.</source>
        <translation>创建异常捕获器。</translation>
    </message>
    <message>
        <source>Catches every exception.</source>
        <translation>捕获所有异常。</translation>
    </message>
    <message>
        <source>Catches those that are safe to catch.</source>
        <translation>捕获可以安全捕获的异常。</translation>
    </message>
    <message>
        <source>Catches exceptions of these classes.</source>
        <translation>捕获这些类的异常。</translation>
    </message>
    <message>
        <source>Gives value for exceptions of these classes.</source>
        <translation>遇到这些类的异常时返回 value。</translation>
    </message>
    <message>
        <source>What catching calls.</source>
        <translation>供 catching 调用。</translation>
    </message>
    <message>
        <source>Values of an Enumeration, in the order of their ids.</source>
        <translation>Enumeration 的一组值，按 id 排序。</translation>
    </message>
    <message>
        <source>A name as a value, also written &apos;name.</source>
        <translation>作为值的名字，也可写作 &apos;name。</translation>
    </message>
    <message>
        <source>The parts of an interpolated string. Extend it with an implicit class.</source>
        <translation>插值字符串的各个片段。可用隐式类扩展它。</translation>
    </message>
    <message>
        <source>Helpers for interpolators.</source>
        <translation>插值器的辅助方法。</translation>
    </message>
    <message>
        <source>The text with each escape replaced by its character.</source>
        <translation>把每个转义序列替换为对应字符后的文本。</translation>
    </message>
    <message>
        <source>A month of one year.</source>
        <translation>某一年的某个月。</translation>
    </message>
    <message>
        <source>The month of a date.</source>
        <translation>日期所在的月份。</translation>
    </message>
    <message>
        <source>Moves a date.</source>
        <translation>调整日期。</translation>
    </message>
    <message>
        <source>Ways to move a date.</source>
        <translation>调整日期的各种方式。</translation>
    </message>
    <message>
        <source>Always the same one for the same bytes.</source>
        <translation>相同的字节总是得到相同的结果。</translation>
    </message>
    <message>
        <source>Writes bytes as Base64, with encodeToString.</source>
        <translation>用 encodeToString 把字节编码为 Base64。</translation>
    </message>
    <message>
        <source>Reads Base64, with decode.</source>
        <translation>用 decode 解码 Base64。</translation>
    </message>
    <message>
        <source>Bytes as letters and digits.</source>
        <translation>用字母和数字表示字节。</translation>
    </message>
    <message>
        <source>With + and /.</source>
        <translation>使用 + 和 /。</translation>
    </message>
    <message>
        <source>With - and _.</source>
        <translation>使用 - 和 _。</translation>
    </message>
    <message>
        <source>What an Encoder calls.</source>
        <translation>供 Encoder 调用。</translation>
    </message>
    <message>
        <source>What a Decoder calls.</source>
        <translation>供 Decoder 调用。</translation>
    </message>
    <message>
        <source>The escapes of web forms.</source>
        <translation>网页表单的转义编码。</translation>
    </message>
    <message>
        <source>With + for a space and % escapes.</source>
        <translation>空格写作 +，其他特殊字符用 % 转义。</translation>
    </message>
    <message>
        <source>A hash that spreads keys evenly.</source>
        <translation>能让键均匀分布的哈希。</translation>
    </message>
    <message>
        <source>The hash of a text.</source>
        <translation>文本的哈希值。</translation>
    </message>
    <message>
        <source>Java&apos;s Option: isPresent, get, orElse, map and filter.</source>
        <translation>Java 的 Option：isPresent、get、orElse、map 和 filter。</translation>
    </message>
    <message>
        <source>One with no value.</source>
        <translation>不含值的 Optional。</translation>
    </message>
    <message>
        <source>One with the value, or none for null.</source>
        <translation>含有该值的 Optional；值为 null 时为空。</translation>
    </message>
    <message>
        <source>Joins the texts given to add, with a delimiter between them.</source>
        <translation>用分隔符连接传给 add 的各段文本。</translation>
    </message>
    <message>
        <source>Java&apos;s row of bits: set, get, clear, and, or and cardinality.</source>
        <translation>Java 的位集合：set、get、clear、and、or 和 cardinality。</translation>
    </message>
    <message>
        <source>A sorted set of Ints that are not negative.</source>
        <translation>由非负 Int 组成的有序集合。</translation>
    </message>
    <message>
        <source>The elements that are in exactly one set.</source>
        <translation>只属于其中一个集合的元素。</translation>
    </message>
    <message>
        <source>The results of search.</source>
        <translation>search 的结果。</translation>
    </message>
    <message>
        <source>Where an element is, or would go.</source>
        <translation>元素所在的位置，或应插入的位置。</translation>
    </message>
    <message>
        <source>Where an element is.</source>
        <translation>元素所在的位置。</translation>
    </message>
    <message>
        <source>Where a missing element would go.</source>
        <translation>缺失的元素应插入的位置。</translation>
    </message>
    <message>
        <source>Finds elem in a sorted sequence.</source>
        <translation>在已排序的序列中查找 elem。</translation>
    </message>
    <message>
        <source>The older spelling of reverse.map.</source>
        <translation>reverse.map 的旧写法。</translation>
    </message>
    <message>
        <source>The part between two keys.</source>
        <translation>两个键之间的部分。</translation>
    </message>
    <message>
        <source>Settings, as texts by name.</source>
        <translation>按名称保存的文本设置。</translation>
    </message>
    <message>
        <source>Java&apos;s map for many threads.</source>
        <translation>Java 的线程安全映射。</translation>
    </message>
    <message>
        <source>Removes the element that next gave from its collection.</source>
        <translation>从集合中删除 next 刚返回的元素。</translation>
    </message>
    <message>
        <source>The parent&apos;s partitions that this partition reads.</source>
        <translation>此分区读取的父 RDD 分区。</translation>
    </message>
    <message>
        <source>Whether values are merged by key before they are written.</source>
        <translation>写出之前是否先按键合并值。</translation>
    </message>
    <message>
        <source>Action: what a function gives for the iterator of each partition.</source>
        <translation>行动算子：对每个分区的迭代器调用函数，并返回各个结果。</translation>
    </message>
    <message>
        <source>Sets a text that tasks can read; null removes it.</source>
        <translation>设置一段任务可以读取的文本；传入 null 则删除。</translation>
    </message>
    <message>
        <source>What setLocalProperty set, or null.</source>
        <translation>setLocalProperty 设置的值，没有则为 null。</translation>
    </message>
    <message>
        <source>Sets only a local property here.</source>
        <translation>在这里只设置本地属性。</translation>
    </message>
    <message>
        <source>cryptography</source>
        <translation>加密</translation>
    </message>
</context>
</TS>
