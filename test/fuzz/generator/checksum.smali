# The members of Driver that keep the checksum. Values are gathered as text, so that an int with a fraction or a float
# with too many digits shows.
.field static text:Ljava/lang/StringBuilder;

.method static start()V
    .registers 1
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    sput-object v0, LDriver;->text:Ljava/lang/StringBuilder;
    return-void
.end method

.method static $noinline$add(I)V
    .registers 2
    sget-object v0, LDriver;->text:Ljava/lang/StringBuilder;
    invoke-virtual {v0, p0}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    return-void
.end method

.method static $noinline$add(J)V
    .registers 3
    sget-object v0, LDriver;->text:Ljava/lang/StringBuilder;
    invoke-virtual {v0, p0, p1}, Ljava/lang/StringBuilder;->append(J)Ljava/lang/StringBuilder;
    return-void
.end method

.method static $noinline$add(D)V
    .registers 3
    sget-object v0, LDriver;->text:Ljava/lang/StringBuilder;
    invoke-virtual {v0, p0, p1}, Ljava/lang/StringBuilder;->append(D)Ljava/lang/StringBuilder;
    # All NaNs print alike.
    invoke-static {p0, p1}, Ljava/lang/Double;->doubleToRawLongBits(D)J
    move-result-wide p0
    invoke-virtual {v0, p0, p1}, Ljava/lang/StringBuilder;->append(J)Ljava/lang/StringBuilder;
    return-void
.end method

.method static $noinline$add(Ljava/lang/Object;)V
    .registers 1
    filled-new-array {p0}, [Ljava/lang/Object;
    move-result-object p0
    invoke-static {p0}, Ljava/util/Arrays;->deepHashCode([Ljava/lang/Object;)I
    move-result p0
    invoke-static {p0}, LDriver;->$noinline$add(I)V
    return-void
.end method

# Its class, its message and its stack trace, and those of its causes.
.method static $noinline$caught(Ljava/lang/Throwable;)V
    .registers 2
    invoke-virtual {p0}, Ljava/lang/Throwable;->toString()Ljava/lang/String;
    move-result-object v0
    invoke-static {v0}, LDriver;->$noinline$add(Ljava/lang/Object;)V
    invoke-virtual {p0}, Ljava/lang/Throwable;->getStackTrace()[Ljava/lang/StackTraceElement;
    move-result-object v0
    invoke-static {v0}, LDriver;->$noinline$add(Ljava/lang/Object;)V
    invoke-virtual {p0}, Ljava/lang/Throwable;->getCause()Ljava/lang/Throwable;
    move-result-object v0
    if-eqz v0, :done
    invoke-static {v0}, LDriver;->$noinline$caught(Ljava/lang/Throwable;)V
  :done
    return-void
.end method

# Prints the checksum, and starts the next one from it.
.method static print()V
    .registers 3
    sget-object v0, LDriver;->text:Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v1
    invoke-virtual {v1}, Ljava/lang/String;->hashCode()I
    move-result v1
    const/4 v2, 0
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->setLength(I)V
    invoke-static {v1}, LDriver;->$noinline$add(I)V
    sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
    invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(I)V
    return-void
.end method
