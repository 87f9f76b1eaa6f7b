package generate

var WithEveryWord = withEveryWord
