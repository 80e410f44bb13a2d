\\ Prints the seconds that PARI/GP takes for term N of the recurrence with coefficients C and first
\\ terms T, over RUNS runs, and that term modulo 10^9 + 7.
[n, runs, c, t] = apply(name -> eval(getenv(name)), ["N", "RUNS", "C", "T"]);
[relation, newest_first] = [Pol(concat(1, -c)), Vecrev(t[#t - #c + 1..#t])];
began = getwalltime();
for(run = 1, runs, total = newest_first * Col(liftpol(Mod('x, relation)^(n - #t + #c)), -#c));
printf("%.9f %d\n", (getwalltime() - began) / 1000 / runs, total % (10^9 + 7));
quit
