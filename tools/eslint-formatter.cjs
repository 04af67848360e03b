// One line a finding, without the documentation text that no-deprecated quotes from the types package.
module.exports = (results) =>
  results
    .flatMap(({ filePath, messages }) =>
      messages.map(
        ({ line, ruleId, message }) =>
          `${filePath}:${line} ${ruleId} ${message.replace(/(is deprecated\.)[^]*/, "$1")}`,
      ),
    )
    .join("\n");
