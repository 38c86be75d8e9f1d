<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rddlab::app::MainWindow</name>
    <message>
        <source>Playground</source>
        <translation>练习场</translation>
    </message>
</context>
</TS>
