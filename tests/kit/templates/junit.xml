<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{{ title }}">
{%- for suite in suites %}
  <testsuite name="{{ suite.name }}" tests="{{ suite.cases.len() }}" failures="{{ suite.count("failure") }}" errors="{{ suite.count("error") }}" skipped="{{ suite.count("skipped") }}" time="0">
    {%- if let Some(score) = suite.row.mark() %}
    <properties>
      <property name="score" value="{{ score }}"/>
      <property name="max_score" value="{{ suite.row.marks.max_score }}"/>
      {%- if let Some(entry) = suite.row.marks.by_hand %}
      <property name="override" value="{{ self::one_line(entry.comment) }}"/>
      {%- endif %}
    </properties>
    {%- endif %}
    {%- for case in suite.cases %}
    <testcase classname="{{ suite.name }}" name="{{ case.name }}" time="0">
      {%- if let Some(element) = case.element %}
      <{{ element }} message="{{ case.message }}">{{ case.message }}</{{ element }}>
      {%- endif %}
      <system-out>{{ case.output }}</system-out>
    </testcase>
    {%- endfor %}
  </testsuite>
{%- endfor %}
</testsuites>
