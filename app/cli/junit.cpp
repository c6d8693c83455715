#include "app/cli/junit.h"

#include "app/cli/printable.h"

#include <QXmlStreamWriter>

#include <span>

namespace camber::junit {
namespace {

void startGroup(QXmlStreamWriter& xml, const QString& element, const QString& name,
                std::span<const Suite> suites)
{
    int tests = 0;
    int failures = 0;
    int errors = 0;
    std::optional<double> seconds;
    for (const Suite& suite : suites) {
        for (const Case& each : suite.cases) {
            ++tests;
            failures += each.verdict == Verdict::Failed ? 1 : 0;
            errors += each.verdict == Verdict::Broken ? 1 : 0;
            if (each.seconds)
                seconds = seconds.value_or(0) + *each.seconds;
        }
    }
    xml.writeStartElement(element);
    xml.writeAttribute("name", printableLine(name));
    xml.writeAttribute("tests", QString::number(tests));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", QString::number(errors));
    if (seconds)
        xml.writeAttribute("time", QString::number(*seconds, 'f', 3));
}

void writeCase(QXmlStreamWriter& xml, const Case& test)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", printableLine(test.className));
    xml.writeAttribute("name", printableLine(test.name));
    if (test.seconds)
        xml.writeAttribute("time", QString::number(*test.seconds, 'f', 3));
    if (test.verdict != Verdict::Passed) {
        xml.writeStartElement(test.verdict == Verdict::Failed ? "failure" : "error");
        if (!test.type.isEmpty())
            xml.writeAttribute("type", test.type);
        xml.writeAttribute("message", printableLine(test.message));
        xml.writeCharacters(printableText(test.text));
        xml.writeEndElement();
    } else if (!test.text.isEmpty()) {
        xml.writeTextElement("system-out", printableText(test.text));
    }
    xml.writeEndElement();
}

} // namespace

QByteArray report(const QString& name, const std::vector<Suite>& suites)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    startGroup(xml, "testsuites", name, suites);
    for (const Suite& suite : suites) {
        startGroup(xml, "testsuite", suite.name, {&suite, 1});
        for (const Case& test : suite.cases)
            writeCase(xml, test);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace camber::junit
